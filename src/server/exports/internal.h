/* What the files of exports share. */
#ifndef PLB_SERVER_EXPORTS_INTERNAL_H
#define PLB_SERVER_EXPORTS_INTERNAL_H

#include "os/memory.h"
#include "server/exports/exports.h"

enum {
    EXPORTS_ALLOWANCE = 200 /* ms on a worker, for a whole tournament */
};

struct exports {
    core *core;
    accounts *accounts;
    play *play;
    const char *site;
    size_t long_replays; /* under way */
    list waiting;        /* long ones, for their turn */
    bool starting;
};

/* A stored game that is replayed and then written. */
typedef struct export_job {
    list_link link;
    exports *exports;
    const store_game *info;
    exports_writer *write; /* may be NULL */
    void *context;         /* for that */
    void (*done)(struct export_job *self, refusal refused, const plb_match *match);
    plb_buffer text; /* yours to free */
} export_job;

void export_start(export_job *job);

/* ---- chess_record.c ---- */

/* Sets a tag to the date, or to the time of day, in UTC. */
void record_set_time(plb_game *game, const char *tag, bool of_day, int64_t at);
void record_set_board(plb_game *game, const char *event, int round, int board);

/* ---- board_record.c ---- */

/* A game without moves, of the tournament's variant and start. You own it. */
plb_game *board_blank_record(const tournament *event, const plb_rules *const *variants);

/* These append the PGN of a board that is no bye: from its game, and from a blank record. */
void board_append_played(const exports *self, const tournament *event,
                         const tournament_board *board, const store_game *info,
                         const plb_match *match, plb_buffer *out);
void board_append_unplayed(const exports *self, const tournament *event,
                           const tournament_board *board, const plb_game *blank, plb_buffer *out);

/* ---- anonymous_trf.c ---- */

/* `trf` is as the library writes it. */
void trf_append_anonymous(const char *trf, plb_buffer *out);

#endif
