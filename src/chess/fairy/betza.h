/* How a fairy piece moves, and Betza's notation for it. */
#ifndef PLB_CHESS_FAIRY_BETZA_H
#define PLB_CHESS_FAIRY_BETZA_H

#include <plyboard/position.h>

enum {
    LONGEST_BETZA = 64,
    MOST_STRIDES = 7 * 7 - 1 /* no atom leaps over three files or ranks */
};

typedef enum {
    TO_MOVE,
    TO_CAPTURE
} plb_purpose;

/* One leap, as the piece's owner sees it. A rider repeats it over empty squares. */
typedef struct {
    int8_t right, forward;
    uint8_t range[2]; /* by purpose: how often at most; 0 for never */
} plb_stride;

typedef struct {
    size_t count;
    plb_stride strides[MOST_STRIDES];
} plb_movement;

/* Refuses with PLB_ERR_SYNTAX, and a column that counts from the notation's start. */
plb_status plb_betza_read(plb_movement *movement, const char *betza, plb_error *error);

/* Where such a piece gets to for that purpose, up to and with the first occupied square. */
plb_squares plb_movement_reach(const plb_movement *movement, int side, size_t from,
                               plb_squares occupied, plb_purpose purpose);

#endif
