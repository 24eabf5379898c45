/* A variant is a table of rules. */
#ifndef PLB_CHESS_BOARD_RULES_H
#define PLB_CHESS_BOARD_RULES_H

#include <plyboard/position.h>
#include <stdatomic.h>

typedef struct plb_state plb_state;
typedef struct plb_fairy plb_fairy;
typedef struct plb_made_rules plb_made_rules;

/* How moves are found and played. */
typedef struct plb_movegen {
    /* The legal moves from `from` with their targets in `to`. `moves` holds PLB_MAX_MOVES.
     * A drop counts as a move from its target. There are none once the rules' `end` has come. */
    size_t (*list)(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves);
    size_t (*count)(const plb_state *state);
    void (*play)(plb_state *state, plb_move move);
    uint64_t (*perft)(const plb_state *state, unsigned depth); /* for a depth of 2 or more */
    const struct plb_movegen *simpler; /* the same for a lesser processor, or NULL */
} plb_movegen;

/* How the rest of the library asks about fairy pieces, whose kinds are above PLB_KING. */
typedef struct {
    /* Turns the `count` moves that the generator listed into the legal ones, on any board. */
    size_t (*complete)(const plb_state *state, plb_squares from, plb_squares to, plb_move *moves,
                       size_t count);

    /* That side's fairy pieces that attack a square. */
    plb_squares (*attackers)(const plb_state *state, int side, size_t square);

    /* The squares on a castling king's path that the enemy's fairy pieces attack. */
    plb_squares (*castling_dangers)(const plb_state *state, size_t king, size_t rook);

    /* PLB_OK if the fairy piece on `from` can get there, the king's safety aside. */
    plb_status (*explain_path)(const plb_state *state, size_t from, size_t to, plb_error *error);
} plb_fairy_moves;

typedef struct {
    char letter[PLB_LAST_KIND + 1]; /* by kind, in capitals */
    const char *name[PLB_LAST_KIND + 1];
    uint8_t kind[26]; /* by letter, from A */
} plb_piece_set;

typedef enum {
    PLB_CASTLING_ORTHODOX, /* only a king on the e-file, with a rook in its corner */
    PLB_CASTLING_CHESS960, /* from any squares, and UCI always writes king-to-rook */
    PLB_CASTLING_EITHER,   /* from any squares, and UCI writes king-to-rook if they are unusual */
    PLB_CASTLING_NONE
} plb_castling_rule;

struct plb_rules {
    const char *name;
    const char *title;
    const char *summary;
    const char *const *spellings; /* in small letters and digits only; ends with NULL */
    const char *start_fen;
    const plb_piece_set *pieces;
    plb_castling_rule castling;
    const plb_movegen *(*movegen)(void);
    plb_status (*validate)(const plb_state *state, plb_error *error);
    bool (*insufficient_material)(const plb_state *state, int side);

    /* Standard chess has zero in all the rest. */
    bool pockets;        /* captures go into pockets, so no move is final and none is counted */
    bool stalemate_wins; /* for the side that cannot move */
    bool stalemate_loses;
    bool must_capture;
    bool ordinary_kings; /* they may be left attacked, and taken; or there are none */
    bool relaxed;        /* any board is valid */
    uint8_t checks;      /* how many checks win */

    /* PLB_VARIANT_END and the winner if the variant's own rule has ended the game, and otherwise
     * PLB_ACTIVE. It lists no moves, so a search can ask at every node. */
    plb_outcome (*end)(const plb_state *state);

    /* The enemies that give check to that side, where not every attack on a king does. */
    plb_squares (*king_attackers)(const plb_state *state, int side);

    /* For a refused move that its piece could make: which rule of the variant it breaks, or
     * PLB_OK to leave the usual explanations. */
    plb_status (*explain)(const plb_state *state, plb_move move, plb_error *error);

    const plb_fairy_moves *fairy_moves;
    const plb_fairy *fairy; /* what a variant file says of pieces and aims */
    plb_made_rules *made;   /* NULL for built-in rules */
};

/* The start of the one block of memory that holds rules made at run time. */
struct plb_made_rules {
    plb_rules rules;
    atomic_size_t holders;
    const plb_rules *base;
    const char *definition;
};

/* Starts such a block as a copy of `base`, with one holder, and returns its table to fill in. */
plb_rules *plb_rules_derive(plb_made_rules *made, const plb_rules *base);

/* Standard chess is the default wherever rules are asked for. */
extern const plb_rules plb_standard_rules;
extern const plb_rules plb_chess960_rules;

/* Whether these are the rules of standard chess, from whatever start. */
static inline bool rules_are_orthodox(const plb_rules *rules)
{
    return rules == &plb_standard_rules || rules == &plb_chess960_rules;
}

static inline const plb_rules *rules_or_standard(const plb_rules *rules)
{
    return rules ? rules : &plb_standard_rules;
}

/* The kind that a letter of either case stands for, or PLB_NO_KIND. */
static inline plb_kind rules_kind(const plb_rules *rules, char letter)
{
    unsigned index = ((unsigned char)letter | 0x20U) - 'a';
    return index < 26 ? (plb_kind)rules->pieces->kind[index] : PLB_NO_KIND;
}

#endif
