/* Players, their sign-in codes and their tokens. */
#ifndef PLB_STORE_TABLES_PLAYERS_H
#define PLB_STORE_TABLES_PLAYERS_H

#include "store/sql/connection.h"

typedef enum {
    ROLE_PLAYER = 0,
    ROLE_ORGANISER = 1,
    ROLE_HOST = 2
} player_role;

typedef struct {
    char id[STORE_ID_SIZE];
    char name[STORE_NAME_SIZE];         /* "" once erased */
    char language[STORE_LANGUAGE_SIZE]; /* "" until one is chosen */
    player_role role;
    bool bot, blocked, muted;
    bool elsewhere;     /* online at another node; see store_find_elsewhere() */
    int64_t created_at; /* only in a store_players */
} store_player;

typedef struct {
    char id[STORE_ID_SIZE];
    char device[STORE_NAME_SIZE];
    int64_t created_at;
} store_token;

/* `name` comes from store_clean_name(). Gives the sign-in code, which is kept only as a hash. */
store_status store_add_player(store *db, const char *name, store_player *player,
                              char code[STORE_CODE_SIZE]);

/* The same, but the code is derived from a client's secret, of which `key_hash` is the hash. If a
 * player was added so within the last hour, and still has that name and that code, it gives them.
 */
store_status store_add_player_once(store *db, const char *name, const char *key_hash,
                                   store_player *player, char code[STORE_CODE_SIZE]);

/* The same in two halves, for one of many players who share a secret. `salt` tells them apart. The
 * first finds one who was added so and still has that code, whatever their name is now. */
store_status store_find_by_salt(store *db, const char *salt, const char *key_hash,
                                store_player *player, char code[STORE_CODE_SIZE]);
store_status store_add_salted_player(store *db, const char *name, const char *salt,
                                     const char *key_hash, store_player *player,
                                     char code[STORE_CODE_SIZE]);

bool store_is_name_taken(store *db, const char *name);

/* `who` is an id, or a name in any letter case. */
store_status store_find_player(store *db, const char *who, store_player *player);
store_status store_find_by_code(store *db, const char *code, store_player *player);
store_status store_find_by_token(store *db, const char *hash, store_player *player,
                                 char token_id[STORE_ID_SIZE]);

typedef struct {
    store_player *items; /* to free() */
    size_t count, capacity;
} store_players;

/* These replace `players`, which is zeroed or was filled before, with those who are not erased, by
 * name. The second gives only the bots that are not blocked. */
void store_list_players(store *db, store_players *players);
void store_list_bots(store *db, store_players *players);

/* The same for the first `most` who are not blocked, and whose names begin so in any letter case.
 */
void store_list_by_prefix(store *db, const char *prefix, int most, store_players *players);

/* What is "" does not narrow it. */
typedef struct {
    char group[STORE_ID_SIZE];
    char organiser[STORE_ID_SIZE]; /* without `group`: in any group that this player organises */
    char text[STORE_NAME_SIZE];    /* within the name, in any letter case */
    char after[STORE_NAME_SIZE];   /* a name */
    bool only_players;             /* no hosts, organisers or bots */
    int limit;
} store_player_query;

/* The same for those whom a query finds. */
void store_search_players(store *db, const store_player_query *query, store_players *players);

store_status store_rename_player(store *db, const char *id, const char *name);
store_status store_set_blocked(store *db, const char *id, bool blocked);
store_status store_set_muted(store *db, const char *id, bool muted);
store_status store_set_language(store *db, const char *id, const char *language);
store_status store_set_bot(store *db, const char *id, bool bot);
store_status store_renew_code(store *db, const char *id, char code[STORE_CODE_SIZE]);

/* Removes the name, language, code, tokens, chat and seat labels. The player's games stay. */
store_status store_erase_player(store *db, const char *id);

/* False once they are erased. */
bool store_has_player(store *db, const char *id);

/* Gives the token's id, and the token, which is kept only as a hash. */
void store_add_token(store *db, const char *player, const char *device, char id[STORE_ID_SIZE],
                     char secret[STORE_TOKEN_SIZE]);
store_status store_revoke_token(store *db, const char *player, const char *id);
void store_revoke_tokens(store *db, const char *player);

/* Oldest first. Returns how many. */
size_t store_list_tokens(store *db, const char *player, store_token tokens[STORE_MAX_TOKENS]);

#endif
