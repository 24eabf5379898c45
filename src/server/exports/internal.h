/* What the files of exports share. */
#ifndef PLB_SERVER_EXPORTS_INTERNAL_H
#define PLB_SERVER_EXPORTS_INTERNAL_H

#include "os/memory.h"
#include "server/exports/exports.h"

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

#endif
