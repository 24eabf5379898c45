/* Studies and their chapters. Call store_await_access() before changing any. */
#ifndef PLB_STORE_TABLES_STUDIES_H
#define PLB_STORE_TABLES_STUDIES_H

#include "store/tables/players.h"

enum {
    STUDY_NAME_LENGTH = 100, /* of a chapter too */
    STUDY_NAME_SIZE = 4 * STUDY_NAME_LENGTH + 1
};

typedef enum {
    STUDY_PRIVATE = 0,
    STUDY_BY_LINK = 1,
    STUDY_WITH_GROUP = 2
} study_sharing;

typedef struct {
    char id[STORE_ID_SIZE], name[STUDY_NAME_SIZE];
    store_player owner;
    study_sharing sharing;
    char group[STORE_ID_SIZE]; /* "" unless it is shared with one */
    int64_t chapter_count, bytes;
    int64_t stamp; /* orders studies by their last change; see store_study_time() */
} store_study;

/* Its texts are its own. `name` may be "". */
typedef struct {
    char id[STORE_ID_SIZE];
    char *name, *variant, *fen; /* the FEN is the start's */
    int64_t place, version;
    int64_t plies; /* of the main line */
    int64_t bytes; /* what it counts against the limits */
    char *pgn;     /* NULL unless it was asked for */
} store_chapter;

/* Start from { 0 }. */
typedef struct {
    store_chapter *items;
    size_t count, capacity;
} store_chapters;

/* Adds a zeroed chapter to the list. */
store_chapter *store_push_chapter(store_chapters *chapters);

/* These leave their argument zeroed. */
void store_free_chapter(store_chapter *chapter);
void store_free_chapters(store_chapters *chapters);

int64_t store_study_time(const store_study *study);

/* ---- Reading ---- */

bool store_find_study(store *db, const char *id, store_study *study);
bool store_find_study_by_key(store *db, const char *owner, const char *key, store_study *study);

/* The studies of a group or, if that is "", those of a player and of their groups. It gives the
 * latest whose stamps are under `below`, and returns how many. */
size_t store_list_studies(store *db, const char *player, const char *group, int64_t below,
                          store_study *studies, size_t most);

/* These replace what `chapters` and `chapter` held. The first gives them in order. */
void store_list_chapters(store *db, const char *study, bool with_pgn, store_chapters *chapters);
bool store_find_chapter(store *db, const char *study, const char *id, bool with_pgn,
                        store_chapter *chapter);

/* Replaces `ids` with those of the chapters that were added under a key, for store_next_text(). */
void store_list_chapters_by_key(store *db, const char *study, const char *key, plb_buffer *ids);

/* Whether `request` is what store_save_chapter() was last given for the chapter. */
bool store_is_last_save(store *db, const char *chapter, const char *request);

/* ---- Changing ---- */

typedef struct {
    int64_t studies, bytes, last_stamp;
} store_study_usage;

void store_load_study_usage(store *db, const char *owner, store_study_usage *usage);

/* Adds an empty private study, and sets its id. `key` may be NULL. */
void store_add_study(store *db, const char *key, store_study *study);

/* Stores its name, sharing and totals, under a new stamp. */
void store_update_study(store *db, const store_study_usage *usage, store_study *study);
void store_delete_study(store *db, const char *id);

/* Sets its id and version. `key` may be NULL. */
void store_add_chapter(store *db, const char *study, const char *key, store_chapter *chapter);

/* If the chapter has no PGN, the stored one stays. */
void store_save_chapter(store *db, const store_chapter *chapter, const char *request);
void store_place_chapter(store *db, const char *id, int64_t place);
void store_delete_chapter(store *db, const char *id);

/* For erasing a player, and for deleting a group. */
void store_erase_studies(store *db, const char *owner);
void store_unshare_studies(store *db, const char *group);

#endif
