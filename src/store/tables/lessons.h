/* A group's lesson, the games of its latest rounds, and the hints in them. */
#ifndef PLB_STORE_TABLES_LESSONS_H
#define PLB_STORE_TABLES_LESSONS_H

#include "store/sql/connection.h"

enum {
    STORE_LESSON_KEY_SIZE = 65
};

typedef struct {
    char key[STORE_LESSON_KEY_SIZE]; /* it stays after the end, to refuse late changes */
    int64_t seq, ends_at;
    char *position; /* JSON, or NULL once it has ended */
} store_presentation;

typedef struct {
    int64_t number; /* rises through all of a group's lessons */
    char *options;  /* of its games, or NULL if this lesson has had no round */
    bool playing, pairs;

    /* For those who play the computer: their seat, its level, and the engine's name or "". */
    int seat, level;
    char engine[STORE_NAME_SIZE];
} store_lesson_round;

typedef struct {
    int64_t round, board;
    char players[2][STORE_ID_SIZE]; /* by seat, with "" for the computer */
    char id[STORE_GAME_ID_SIZE];    /* "" until the game is made */
    bool running;
} store_lesson_game;

typedef struct {
    char player[STORE_ID_SIZE];
    char *fen, *text, *shapes; /* the last is JSON */
} store_hint;

typedef struct {
    char group[STORE_ID_SIZE], group_name[STORE_NAME_SIZE];
    char teacher[STORE_ID_SIZE]; /* who last changed it */
    int64_t ends_at;
    store_presentation presentation;
    store_lesson_round round;

    store_lesson_game *games; /* by round and board */
    size_t game_count, game_capacity;
    store_hint *hints;
    size_t hint_count, hint_capacity;
} store_lesson;

/* Frees what a lesson points to, and zeroes it. */
void store_lesson_clear(store_lesson *lesson);

/* Gives the group its row, if it has none. */
void store_ensure_lesson(store *db, const char *group);

/* Replaces `lesson`, which is zeroed or was loaded before, and is false if the group has never had
 * one. Unless `player` is "", only that player's games and hint are loaded. */
bool store_load_lesson(store *db, const char *group, const char *player, store_lesson *lesson);

/* Stores all but the games and hints. */
void store_save_lesson(store *db, const store_lesson *lesson);

/* Appends the ids of the player's groups whose lessons last beyond `now`. */
void store_list_lessons_of(store *db, const char *player, int64_t now, plb_buffer *groups);

/* The key under which a game is assigned. */
void store_lesson_game_key(const char *group, const store_lesson_game *game,
                           char key[STORE_LESSON_KEY_SIZE]);

/* `request_key` is the client's name for the request that began the round, or NULL. */
void store_add_lesson_game(store *db, const char *group, const store_lesson_game *game,
                           const char *request_key);
bool store_has_lesson_request(store *db, const char *group, const char *request_key);
void store_remove_lesson_game(store *db, const char *group, const store_lesson_game *game);
void store_remove_lesson_rounds(store *db, const char *group, int64_t before);

/* A player has one hint at most in a group. */
void store_set_hint(store *db, const char *group, const char *author, const store_hint *hint);
void store_remove_hint(store *db, const char *group, const char *player);
void store_remove_hints(store *db, const char *group);

/* For an erased player, and a deleted group. */
void store_erase_hints(store *db, const char *player);
void store_delete_lesson(store *db, const char *group);

#endif
