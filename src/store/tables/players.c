/* Players, their sign-in codes and their tokens. */
#include <stdio.h>
#include <string.h>

#include "os/memory.h"
#include "store/tables/homework.h"
#include "store/tables/lessons.h"
#include "store/tables/names.h"
#include "store/tables/rows.h"
#include "store/tables/studies.h"

enum {
    SALT_SIZE = 23,
    REPEAT_WITHIN_MS = 60 * 60 * 1000
};

typedef struct {
    char text[STORE_KEY_SIZE];
} name_key;

static name_key key_of(const char *name)
{
    name_key key;
    plb_buffer buffer = plb_buffer_over(key.text, sizeof key.text);
    store_name_key(name, &buffer);
    return key;
}

static store_status find(store *db, const char *statement, const char *key, store_player *player)
{
    if (!sql_find(db, statement, SQL_TEXT(key)))
        return STORE_MISSING;
    sql_read_player(db, 0, player);
    return STORE_OK;
}

static store_status find_by_name(store *db, const char *name, store_player *player)
{
    name_key key = key_of(name);
    return find(db, "SELECT " SQL_PLAYER " FROM players p WHERE name_key = $1", key.text, player);
}

bool store_is_name_taken(store *db, const char *name)
{
    return find_by_name(db, name, &(store_player){ 0 }) == STORE_OK;
}

store_status store_find_player(store *db, const char *who, store_player *player)
{
    if (find(db, "SELECT " SQL_PLAYER " FROM players p WHERE id = $1", who, player) == STORE_OK)
        return STORE_OK;
    return find_by_name(db, who, player);
}

store_status store_find_by_code(store *db, const char *code, store_player *player)
{
    char hash[STORE_HASH_SIZE];
    store_hash_code(code, hash);
    return find(db, "SELECT " SQL_PLAYER " FROM players p WHERE code_hash = $1", hash, player);
}

store_status store_find_by_token(store *db, const char *hash, store_player *player,
                                 char token_id[STORE_ID_SIZE])
{
    store_status status = find(db,
                               "SELECT " SQL_PLAYER ", t.id FROM tokens t"
                               " JOIN players p ON p.id = t.player WHERE t.hash = $1",
                               hash, player);
    if (status == STORE_OK)
        os_set_text(token_id, STORE_ID_SIZE, sql_text(db, SQL_PLAYER_COLUMNS));
    return status;
}

static void draw_unused_code(store *db, char code[STORE_CODE_SIZE], char hash[STORE_HASH_SIZE])
{
    store_player holder;
    do
        store_random_code(code);
    while (store_find_by_code(db, code, &holder) == STORE_OK);
    store_hash_code(code, hash);
}

/* `hash` is the code's, and `salt` may be NULL. */
static store_status insert_player(store *db, const char *name, const char *hash, const char *salt,
                                  store_player *player)
{
    name_key key = key_of(name);
    *player = (store_player){ 0 };
    store_random_id(player->id, sizeof player->id);
    SET_TEXT(player->name, name);
    bool added =
        sql_change(db,
                   "INSERT INTO players (id, name, name_key, code_hash, created_at, code_salt)"
                   " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
                   SQL_TEXT(player->id), SQL_TEXT(name), SQL_TEXT(key.text), SQL_TEXT(hash),
                   SQL_INT(sql_now(db)), SQL_TEXT(salt));
    return added ? STORE_OK : STORE_CONFLICT;
}

store_status store_add_player(store *db, const char *name, store_player *player,
                              char code[STORE_CODE_SIZE])
{
    char hash[STORE_HASH_SIZE];
    draw_unused_code(db, code, hash);
    return insert_player(db, name, hash, NULL, player);
}

/* A new code would not do for a repeat: the first request may be the one that arrives last. */
store_status store_add_player_once(store *db, const char *name, const char *key_hash,
                                   store_player *player, char code[STORE_CODE_SIZE])
{
    char salt[SALT_SIZE], hash[STORE_HASH_SIZE];
    do {
        store_random_id(salt, sizeof salt);
        store_derive_code(salt, key_hash, code);
    } while (store_find_by_code(db, code, player) == STORE_OK);
    store_hash_code(code, hash);
    if (insert_player(db, name, hash, salt, player) == STORE_OK)
        return STORE_OK;

    name_key key = key_of(name);
    int64_t since = sql_now(db) - REPEAT_WITHIN_MS;
    if (!sql_find(db,
                  "SELECT " SQL_PLAYER ", code_salt, code_hash FROM players p"
                  " WHERE name_key = $1 AND created_at >= $2 AND code_salt IS NOT NULL",
                  SQL_TEXT(key.text), SQL_INT(since)))
        return STORE_CONFLICT;
    sql_read_player(db, 0, player);
    store_derive_code(sql_text(db, SQL_PLAYER_COLUMNS), key_hash, code);
    store_hash_code(code, hash);
    return strcmp(hash, sql_text(db, SQL_PLAYER_COLUMNS + 1)) == 0 ? STORE_OK : STORE_CONFLICT;
}

store_status store_find_by_salt(store *db, const char *salt, const char *key_hash,
                                store_player *player, char code[STORE_CODE_SIZE])
{
    char hash[STORE_HASH_SIZE];
    store_derive_code(salt, key_hash, code);
    store_hash_code(code, hash);
    if (!sql_find(db,
                  "SELECT " SQL_PLAYER " FROM players p WHERE code_hash = $1 AND code_salt = $2",
                  SQL_TEXT(hash), SQL_TEXT(salt)))
        return STORE_MISSING;
    sql_read_player(db, 0, player);
    return STORE_OK;
}

store_status store_add_salted_player(store *db, const char *name, const char *salt,
                                     const char *key_hash, store_player *player,
                                     char code[STORE_CODE_SIZE])
{
    char hash[STORE_HASH_SIZE];
    store_derive_code(salt, key_hash, code);
    store_hash_code(code, hash);
    if (insert_player(db, name, hash, salt, player) == STORE_OK)
        return STORE_OK;
    /* If the name is free, someone else has that code by chance. */
    return store_is_name_taken(db, name) ? STORE_CONFLICT
                                         : store_add_player(db, name, player, code);
}

void store_list_players(store *db, store_players *players)
{
    sql_read_players(db,
                     "SELECT " SQL_PLAYER ", created_at FROM players p"
                     " WHERE name_key IS NOT NULL ORDER BY name_key",
                     NULL, players);
}

void store_list_bots(store *db, store_players *players)
{
    sql_read_players(db,
                     "SELECT " SQL_PLAYER ", created_at FROM players p"
                     " WHERE bot = 1 AND blocked = 0 AND name IS NOT NULL ORDER BY name_key",
                     NULL, players);
}

void store_list_by_prefix(store *db, const char *prefix, int most, store_players *players)
{
    name_key first = key_of(prefix);
    char last[sizeof first.text + 4];
    snprintf(last, sizeof last, "%s\xF4\x8F\xBF\xBF", first.text); /* U+10FFFF sorts after all */
    sql_read_players(db,
                     "SELECT " SQL_PLAYER ", created_at FROM players p"
                     " WHERE name_key BETWEEN $1 AND $2 AND blocked = 0 ORDER BY name_key LIMIT $3",
                     SQL_VALUES(SQL_TEXT(first.text), SQL_TEXT(last), SQL_INT(most)), players);
}

#define SEARCH_PLAYERS(among)                                              \
    "SELECT " SQL_PLAYER ", created_at FROM players p WHERE name_key > $1" \
    " AND ($2 = '' OR replace(name_key, $2, '') <> name_key)"              \
    " AND ($3 = 0 OR (p.role = 0 AND p.bot = 0)) AND " among " ORDER BY name_key LIMIT $5"

void store_search_players(store *db, const store_player_query *query, store_players *players)
{
    const char *statement = SEARCH_PLAYERS("$4 = ''");
    if (*query->group)
        statement = SEARCH_PLAYERS("p.id IN (SELECT player FROM memberships WHERE group_id = $4)");
    else if (*query->organiser)
        statement = SEARCH_PLAYERS("p.id IN (SELECT m.player FROM memberships o JOIN memberships m"
                                   " ON m.group_id = o.group_id"
                                   " WHERE o.player = $4 AND o.organiser = 1)");
    name_key after = key_of(query->after), text = key_of(query->text);
    sql_read_players(db, statement,
                     SQL_VALUES(SQL_TEXT(after.text), SQL_TEXT(text.text),
                                SQL_INT(query->only_players),
                                SQL_TEXT(*query->group ? query->group : query->organiser),
                                SQL_INT(query->limit)),
                     players);
}

/* Ends an operation that has changed this many rows. */
static store_status changed(int64_t rows)
{
    return rows > 0 ? STORE_OK : STORE_MISSING;
}

#define UPDATE_PLAYER(columns) "UPDATE players SET " columns " WHERE id = $1 AND name IS NOT NULL"

store_status store_rename_player(store *db, const char *id, const char *name)
{
    store_player holder;
    if (find_by_name(db, name, &holder) == STORE_OK && strcmp(holder.id, id) != 0)
        return STORE_CONFLICT;
    name_key key = key_of(name);
    return changed(sql_change(db, UPDATE_PLAYER("name = $2, name_key = $3"), SQL_TEXT(id),
                              SQL_TEXT(name), SQL_TEXT(key.text)));
}

store_status store_set_blocked(store *db, const char *id, bool blocked)
{
    return changed(sql_change(db, UPDATE_PLAYER("blocked = $2"), SQL_TEXT(id), SQL_INT(blocked)));
}

store_status store_set_muted(store *db, const char *id, bool muted)
{
    return changed(sql_change(db, UPDATE_PLAYER("muted = $2"), SQL_TEXT(id), SQL_INT(muted)));
}

bool store_has_player(store *db, const char *id)
{
    return sql_find(db, "SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL", SQL_TEXT(id));
}

store_status store_set_language(store *db, const char *id, const char *language)
{
    return changed(
        sql_change(db, UPDATE_PLAYER("language = $2"), SQL_TEXT(id), SQL_TEXT_OR_NULL(language)));
}

store_status store_set_bot(store *db, const char *id, bool bot)
{
    return changed(sql_change(db, UPDATE_PLAYER("bot = $2"), SQL_TEXT(id), SQL_INT(bot)));
}

store_status store_renew_code(store *db, const char *id, char code[STORE_CODE_SIZE])
{
    char hash[STORE_HASH_SIZE];
    draw_unused_code(db, code, hash);
    return changed(sql_change(db, UPDATE_PLAYER("code_hash = $2, code_salt = NULL"), SQL_TEXT(id),
                              SQL_TEXT(hash)));
}

store_status store_erase_player(store *db, const char *id)
{
    store_revoke_tokens(db, id);
    store_erase_studies(db, id);
    store_erase_homework(db, id);
    store_erase_hints(db, id);
    sql_run(db, "DELETE FROM mutes WHERE player = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM mutes WHERE muted = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM reports WHERE line IN (SELECT number FROM chat WHERE player = $1)",
            SQL_TEXT(id));
    sql_run(db, "DELETE FROM chat WHERE player = $1", SQL_TEXT(id));
    sql_run(db, "UPDATE seats SET label = NULL WHERE player = $1 AND label IS NOT NULL",
            SQL_TEXT(id));
    return changed(
        sql_change(db,
                   UPDATE_PLAYER("name = NULL, name_key = NULL, code_hash = NULL, code_salt = NULL,"
                                 " language = NULL"),
                   SQL_TEXT(id)));
}

void store_add_token(store *db, const char *player, const char *device, char id[STORE_ID_SIZE],
                     char secret[STORE_TOKEN_SIZE])
{
    char hash[STORE_HASH_SIZE];
    store_random_id(id, STORE_ID_SIZE);
    store_random_token(secret);
    store_hash_token(secret, hash);
    sql_run(db,
            "INSERT INTO tokens (hash, id, player, device, created_at) VALUES ($1, $2, $3, $4, $5)",
            SQL_TEXT(hash), SQL_TEXT(id), SQL_TEXT(player), SQL_TEXT_OR_NULL(device),
            SQL_INT(sql_now(db)));
}

store_status store_revoke_token(store *db, const char *player, const char *id)
{
    return changed(sql_change(db, "DELETE FROM tokens WHERE player = $1 AND id = $2",
                              SQL_TEXT(player), SQL_TEXT(id)));
}

void store_revoke_tokens(store *db, const char *player)
{
    sql_run(db, "DELETE FROM tokens WHERE player = $1", SQL_TEXT(player));
}

size_t store_list_tokens(store *db, const char *player, store_token tokens[STORE_MAX_TOKENS])
{
    size_t count = 0;
    sql_run(db, "SELECT id, device, created_at FROM tokens WHERE player = $1 ORDER BY number",
            SQL_TEXT(player));
    for (; count < STORE_MAX_TOKENS && sql_row(db); count++) {
        SET_TEXT(tokens[count].id, sql_text(db, 0));
        SET_TEXT(tokens[count].device, sql_text(db, 1));
        tokens[count].created_at = sql_integer(db, 2);
    }
    return count;
}
