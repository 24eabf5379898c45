/* The inside of a board, and the making of one from a list of cells. */
#ifndef PLB_SNAKES_BOARD_H
#define PLB_SNAKES_BOARD_H

#include <plyboard/snakes.h>

enum {
    SNAKES_MIN_SQUARES = 2,
    SNAKES_DEFAULT_SQUARES = 100,
    SNAKES_NAME_SIZE = 32
};

/* A cell, and the line of the board file that gave it; 0 if there was no file. */
typedef struct {
    plb_snakes_cell cell;
    uint32_t line;
} snakes_entry;

typedef struct {
    char name[SNAKES_NAME_SIZE];
    void (*apply)(plb_snakes_landing *landing, void *user);
    void *user;
    bool solitary;
} snakes_effect;

typedef struct {
    plb_snakes_kind kind;
    int32_t value;
    int32_t rest;    /* where the jumps and moves that start here end */
    uint32_t effect; /* with PLB_SNAKES_CUSTOM, an index into the board's effects */
    uint32_t line;
} snakes_square;

struct plb_snakes_board {
    int32_t last;
    size_t effect_count;
    snakes_effect *effects;
    snakes_square squares[]; /* from 0 to last */
};

/* Where one jump or move from this square leads; the square itself if it has neither. */
static inline int32_t plb_snakes_board_next(const plb_snakes_board *board, int32_t square)
{
    const snakes_square *here = &board->squares[square];
    if (here->kind == PLB_SNAKES_LADDER || here->kind == PLB_SNAKES_SNAKE)
        return here->value;
    return here->kind == PLB_SNAKES_MOVE ? square + here->value : square;
}

/* Reads a caller's options, and checks its effects. */
plb_status plb_snakes_board_options_read(plb_snakes_board_options *ours,
                                         const plb_snakes_board_options *given, plb_error *error);

plb_status plb_snakes_board_check_size(int32_t squares, uint32_t line, plb_error *error);

/* Takes options that plb_snakes_board_options_read() has passed. */
plb_status plb_snakes_board_build(plb_snakes_board **board, int32_t squares,
                                  const snakes_entry *entries, size_t count,
                                  const plb_snakes_board_options *options, plb_error *error);

/* NULL if memory runs out. */
plb_snakes_board *plb_snakes_board_copy(const plb_snakes_board *board);

/* Whether a board file gives this word a meaning of its own. */
bool plb_snakes_is_keyword(const char *word);

#endif
