/* Homework, its exercises, and each player's attempts at them. */
#ifndef PLB_STORE_TABLES_HOMEWORK_H
#define PLB_STORE_TABLES_HOMEWORK_H

#include "store/sql/connection.h"

enum {
    STORE_HOMEWORK_NAME_LENGTH = 100,
    STORE_HOMEWORK_NAME_SIZE = 4 * STORE_HOMEWORK_NAME_LENGTH + 1,
    STORE_DATE_SIZE = sizeof "2027-01-31"
};

typedef struct {
    int64_t number, created_at;
    char id[STORE_ID_SIZE], owner[STORE_ID_SIZE], study[STORE_ID_SIZE];
    char group[STORE_ID_SIZE]; /* "" for the owner's own practice */
    char name[STORE_HOMEWORK_NAME_SIZE], due[STORE_DATE_SIZE];
    int64_t size;     /* its exercises, which count from 1 */
    int64_t finished; /* of those, by the player who reads it */
} store_homework;

/* Gives it a number, an id and a time. `key` may be "". `left_out` is JSON. */
void store_add_homework(store *db, store_homework *homework, const char *key, const char *left_out);
void store_add_exercise(store *db, int64_t homework, int64_t number, const char *name,
                        const char *pgn);

bool store_find_homework(store *db, const char *id, const char *reader, store_homework *homework);
bool store_find_homework_by_key(store *db, const char *owner, const char *key,
                                store_homework *homework);

/* How many its group has or, without one, its owner has for practice. */
int64_t store_count_homework_beside(store *db, const store_homework *homework);

/* What is NULL stays as it is. */
void store_update_homework(store *db, int64_t number, const char *name, const char *due);

void store_delete_homework(store *db, int64_t number);
void store_delete_practice(store *db, const char *owner, const char *study);
void store_delete_group_homework(store *db, const char *group);

/* Deletes what the player has given, and their attempts. */
void store_erase_homework(store *db, const char *player);

/* Fills `page`, newest first, with those numbered below `below`, and says how many there are. They
 * are the group's or, for "", the reader's own and their groups'. */
size_t store_list_homework(store *db, const char *reader, const char *group, int64_t below,
                           store_homework *page, size_t capacity);

/* These append texts, as store_next_text() reads them. The second gives a name and then PGN for
 * each exercise from `first` to `last`, and the third only names. */
void store_load_left_out(store *db, int64_t homework, plb_buffer *json);
void store_load_exercises(store *db, int64_t homework, int64_t first, int64_t last,
                          plb_buffer *texts);
void store_load_exercise_names(store *db, int64_t homework, plb_buffer *names);

/* ---- Attempts ---- */

/* These numbers are stored. */
typedef enum {
    STORE_UNAIDED = 0,
    STORE_HINTED = 1,
    STORE_SHOWN = 2
} store_help;

/* How far a player has come with one exercise. It is zero before their first move. */
typedef struct {
    int64_t version; /* grows with each change */
    int64_t wrong;
    store_help help;
    bool finished;
} store_standing;

typedef struct {
    store_standing standing;
    plb_buffer moves;       /* of both sides: "e2e4 e7e5 " */
    plb_buffer wrong_moves; /* each with its ply: " 0:d2d4, 2:g2g3," */
    char hint[3];           /* for the next move, as its first two letters in UCI */
} store_attempt;

typedef struct {
    int64_t homework, exercise;
    const char *player;
} store_attempt_key;

/* Replaces `attempt`, which is zeroed or was loaded before. Free its buffers. */
void store_load_attempt(store *db, store_attempt_key key, store_attempt *attempt);

/* Stores the version after the attempt's own. False if someone else has stored that already. */
bool store_save_attempt(store *db, store_attempt_key key, const store_attempt *attempt);

/* Fills `standings`, which has room for one for each exercise. */
void store_load_standings(store *db, const store_homework *homework, const char *player,
                          store_standing *standings);

#endif
