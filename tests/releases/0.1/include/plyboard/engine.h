/* Players that choose moves, and the library's own engine, which is one.
 *
 * A player may move from thread to thread, but one thread uses it at a time. It only reads the
 * game, which must not change meanwhile: give it a snapshot if play goes on. */
#ifndef PLYBOARD_ENGINE_H
#define PLYBOARD_ENGINE_H

#include <plyboard/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PLB_MAX_LINE_LENGTH = 64, /* the moves kept of one line */
    PLB_MAX_LINES = 256       /* the lines that one search can be asked for */
};

/* What a player expects to happen. Scores are for the side to move. */
typedef struct {
    uint32_t rank;      /* 1 for the best line, 2 for the next */
    uint32_t depth;     /* in plies; 0 if the player gave no score */
    int32_t centipawns; /* with a forced end, PLB_MATE_CENTIPAWNS or its negative */
    int32_t mate;       /* 3: wins in three moves; -3: loses in three; 0: neither */
    uint64_t nodes;     /* positions seen so far in the whole search */
    size_t length;      /* at least 1 */
    plb_move moves[PLB_MAX_LINE_LENGTH];
} plb_line;

enum {
    PLB_MATE_CENTIPAWNS = 30000
};

/* The first limit that is reached ends a search. Without any, it goes on until it is stopped or
 * the player sees no use in more. Times are in milliseconds. */
typedef struct {
    size_t size;
    uint32_t depth;
    uint64_t nodes;
    int64_t move_time;

    /* The clocks, by colour. The player decides how much of its time to spend. */
    int64_t time_left[2];
    int64_t increment[2];
    uint32_t moves_to_go; /* until more time is added; 0 if none will be */

    uint32_t lines;        /* how many of the best moves to report on; 0 means 1 */
    const plb_move *moves; /* choose among these legal moves only */
    size_t move_count;

    /* All three are called on the searching thread, and each may be NULL.
     *   now     a steady clock, which every limit of time needs
     *   stop    asked many times a second; true ends the search with the best move so far. To
     *           cancel from another thread, set an atomic flag that this reads.
     *   report  hears each line, again and again as the search deepens */
    int64_t (*now)(void *user);
    bool (*stop)(void *user);
    void (*report)(const plb_line *line, void *user);
    void *user;
} plb_search;

typedef struct plb_player plb_player;

/* Searches the game's current position. best->moves[0] is the choice, and is always legal.
 * A game that has not started, or that is drawn with moves left, can be searched too.
 *
 *   PLB_ERR_GAME_OVER  there is no legal move
 *   PLB_ERR_ARGUMENT   a limit is out of range or lacks `now`, or one of `moves` is not legal
 *   PLB_ERR_ILLEGAL    the player chose an illegal move, which the library's engine never does
 *   any other          the failure of a player of your own
 */
PLB_API plb_status plb_player_choose(plb_player *player, const plb_game *game,
                                     const plb_search *search, plb_line *best, plb_error *error);

/* Drops what earlier searches left behind, as before a new game. */
PLB_API void plb_player_forget(plb_player *player);

PLB_API const char *plb_player_name(const plb_player *player);
PLB_API void plb_player_free(plb_player *player);

/* ---- The library's engine ---- */

enum {
    PLB_TOP_LEVEL = 8
};

typedef struct {
    size_t size;
    uint32_t level; /* from 1, for beginners; 0 means PLB_TOP_LEVEL */

    /* Bytes, up to 128 GiB; 0 means 16 MiB. The engine takes at least 512 KiB, and the levels below
     * the top take just that. */
    size_t memory;

    uint64_t seed; /* varies the mistakes of the levels below the top */
} plb_engine_options;

/* An engine for any rules. It takes all its memory here, and needs 128 KiB of stack. The levels
 * below the top limit their own searches. Searches without a limit of time are repeatable.
 * It holds the rules of its last search. Release it with plb_player_free(). */
PLB_API plb_status plb_engine_new(plb_player **player, const plb_engine_options *options,
                                  plb_error *error);

/* ---- A player of your own ---- */

typedef struct {
    size_t size;
    const char *name; /* NULL means "" */
    void *self;

    /* Required. Gets a position with a legal move, a checked `search` with `lines` at least 1, and
     * a zeroed `best`, of which it must set `length` and moves[0]; the rest is passed on unchecked.
     * `error` is never NULL, and on failure it may say why in error->message. */
    plb_status (*choose)(void *self, const plb_game *game, const plb_search *search, plb_line *best,
                         plb_error *error);
    void (*forget)(void *self);  /* may be NULL */
    void (*release)(void *self); /* by plb_player_free(); may be NULL */
} plb_player_options;

/* The name is copied. On failure `self` is still yours. */
PLB_API plb_status plb_player_new(plb_player **player, const plb_player_options *options,
                                  plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
