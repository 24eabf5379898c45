/* Reading the two commands that carry a search's terms: "position" and "go". */
#ifndef PLB_UCI_ORDERS_H
#define PLB_UCI_ORDERS_H

#include "uci/text.h"

/* Makes the game that the words after "position" describe. On failure *game is NULL. */
plb_status uci_read_position(const char *cursor, const plb_rules *rules, plb_game **game,
                             plb_error *error);

typedef struct {
    plb_search search; /* without its callbacks; `moves` points into this struct */
    bool infinite;
    bool ponder;
    uint32_t mate; /* stop on finding a mate in this many moves */
    plb_move moves[PLB_MAX_MOVES];
} uci_go;

/* Reads the words after "go", and skips those that it does not know. `overhead` is taken off
 * each clock. */
void uci_read_go(const char *cursor, const plb_position *position, int64_t overhead, uci_go *go);

/* Whether a search ends without being told to. */
bool uci_is_limited(const plb_search *search, plb_color turn);

#endif
