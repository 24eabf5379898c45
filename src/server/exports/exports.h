/* Games and tournaments as files, which are written and read off the loop. */
#ifndef PLB_SERVER_EXPORTS_EXPORTS_H
#define PLB_SERVER_EXPORTS_EXPORTS_H

#include "server/tournaments/tournaments.h"

typedef struct exports exports;

/* `site` is the start of every game's address. It must outlast the module. */
exports *exports_open(core *owner, accounts *players, play *games, const char *site);

/* Call it after core_stop(), once no archive is open. Accepts NULL. */
void exports_close(exports *self);

/* A game's record with its tags, which you own. NULL unless it is of chess. Any thread may ask. */
plb_game *exports_chess_record(const exports *self, const store_game *info, const plb_match *match);

/* Appends a game in some format. It may run on a worker, so it must change nothing else. */
typedef void exports_writer(void *context, const store_game *info, const plb_match *match,
                            plb_buffer *out);

/* ---- One game ---- */

typedef void exports_text_done(void *context, refusal refused, const plb_buffer *text);

void exports_write_game(exports *self, const play_game *game, exports_writer *write,
                        exports_text_done *done, void *context);

/* ---- A player's games ---- */

typedef struct exports_archive exports_archive;

typedef enum {
    EXPORTS_TAKE,
    EXPORTS_SKIP,
    EXPORTS_STOP
} exports_choice;

typedef struct {
    exports_choice (*choose)(void *context, const store_game *info);
    exports_writer *write; /* may be NULL */

    /* One of these answers each exports_next(), and may call it again or close the archive. */
    void (*found)(void *context, const store_game *info, const plb_match *match,
                  const plb_buffer *text);
    void (*ended)(void *context, refusal refused);
} exports_handlers;

/* The games of `query`'s player and phases that `reader`, who may be NULL, may see. A damaged game
 * is logged and left out. */
exports_archive *exports_open_archive(exports *self, const store_query *query,
                                      const store_player *reader, const exports_handlers *handlers,
                                      void *context);
void exports_next(exports_archive *archive);

/* Not while an answer is still to come. Accepts NULL. */
void exports_close_archive(exports_archive *archive);

/* ---- A tournament ---- */

typedef enum {
    EXPORTS_TRF,
    EXPORTS_CSV
} exports_table;

void exports_write_table(exports *self, const tournament *event, exports_table format,
                         exports_text_done *done, void *context);

typedef struct exports_boards exports_boards;

/* Answers each exports_next_boards() with some PGN, which may be empty. It may close the boards. */
typedef void exports_part_done(void *context, refusal refused, const plb_buffer *text, bool more);

/* The boards of a chess tournament's started rounds. `variants` is as for chess_find_rules(). */
exports_boards *exports_open_boards(exports *owner, const tournament *event,
                                    const plb_rules *const *variants, exports_part_done *done,
                                    void *context);
void exports_next_boards(exports_boards *self);

/* Not while an answer is still to come. */
void exports_close_boards(exports_boards *self);

/* ---- Importing a tournament ---- */

/* What it points to must last until `done`. */
typedef struct {
    const char *bytes; /* of a report file */
    size_t length;
    plb_json settings; /* as in a tournament_plan, or absent. `trf` is skipped */
    const char *group, *key;
} exports_import_request;

/* `warning` is a doubt about the file, or "". */
typedef void exports_import_done(void *context, refusal refused, const tournament *made,
                                 const char *warning);

void exports_import(exports *self, tournaments *events, const store_player *actor,
                    const exports_import_request *request, exports_import_done *done,
                    void *context);

#endif
