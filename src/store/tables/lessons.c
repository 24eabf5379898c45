#include "store/tables/lessons.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/memory.h"
#include "store/sql/sql.h"
#include "store/tables/games.h"

void store_lesson_clear(store_lesson *lesson)
{
    for (size_t i = 0; i < lesson->hint_count; i++) {
        free(lesson->hints[i].fen);
        free(lesson->hints[i].text);
        free(lesson->hints[i].shapes);
    }
    free(lesson->hints);
    free(lesson->games);
    free(lesson->presentation.position);
    free(lesson->round.options);
    *lesson = (store_lesson){ 0 };
}

void store_ensure_lesson(store *db, const char *group)
{
    sql_run(db, "INSERT INTO lessons (group_id) VALUES ($1) ON CONFLICT DO NOTHING",
            SQL_TEXT(group));
}

/* ---- Loading and saving ---- */

static char *copy_or_null(store *db, int column)
{
    const char *text = sql_text(db, column);
    return *text ? os_copy_text(text) : NULL;
}

static void load_games(store *db, const char *player, store_lesson *lesson)
{
    sql_run(db,
            "SELECT l.round, l.board, l.player_0, l.player_1, g.id, g.phase FROM lesson_games l"
            " LEFT JOIN assignments a ON a.name = l.game_key LEFT JOIN games g ON g.number = a.game"
            " WHERE l.group_id = $1 AND $2 IN ('', l.player_0, l.player_1)"
            " ORDER BY l.round, l.board",
            SQL_TEXT(lesson->group), SQL_TEXT(player));
    while (sql_row(db)) {
        lesson->games = os_need(plb_array_reserve(lesson->games, &lesson->game_capacity,
                                                  lesson->game_count + 1, sizeof *lesson->games));
        store_lesson_game *game = &lesson->games[lesson->game_count++];
        game->round = sql_integer(db, 0);
        game->board = sql_integer(db, 1);
        SET_TEXT(game->players[0], sql_text(db, 2));
        SET_TEXT(game->players[1], sql_text(db, 3));
        SET_TEXT(game->id, sql_text(db, 4));
        game->running = sql_integer(db, 5) == STORE_ACTIVE;
    }
}

static void load_hints(store *db, const char *player, store_lesson *lesson)
{
    sql_run(db,
            "SELECT player, fen, body, shapes FROM hints"
            " WHERE group_id = $1 AND $2 IN ('', player)",
            SQL_TEXT(lesson->group), SQL_TEXT(player));
    while (sql_row(db)) {
        lesson->hints = os_need(plb_array_reserve(lesson->hints, &lesson->hint_capacity,
                                                  lesson->hint_count + 1, sizeof *lesson->hints));
        store_hint *hint = &lesson->hints[lesson->hint_count++];
        SET_TEXT(hint->player, sql_text(db, 0));
        hint->fen = os_copy_text(sql_text(db, 1));
        hint->text = os_copy_text(sql_text(db, 2));
        hint->shapes = os_copy_text(sql_text(db, 3));
    }
}

bool store_load_lesson(store *db, const char *group, const char *player, store_lesson *lesson)
{
    store_lesson_clear(lesson);
    if (!sql_find(db,
                  "SELECT g.name, l.teacher, l.ends_at, l.shown_key, l.shown_seq, l.shown_until,"
                  " l.shown, l.round, l.options, l.playing, l.pairs, l.seat, l.level, l.engine"
                  " FROM lessons l JOIN groups g ON g.id = l.group_id"
                  " WHERE l.group_id = $1 AND g.name IS NOT NULL",
                  SQL_TEXT(group)))
        return false;
    SET_TEXT(lesson->group, group);
    SET_TEXT(lesson->group_name, sql_text(db, 0));
    SET_TEXT(lesson->teacher, sql_text(db, 1));
    lesson->ends_at = sql_integer(db, 2);
    lesson->presentation = (store_presentation){ .seq = sql_integer(db, 4),
                                                 .ends_at = sql_integer(db, 5),
                                                 .position = copy_or_null(db, 6) };
    SET_TEXT(lesson->presentation.key, sql_text(db, 3));
    lesson->round = (store_lesson_round){ .number = sql_integer(db, 7),
                                          .options = copy_or_null(db, 8),
                                          .playing = sql_integer(db, 9),
                                          .pairs = sql_integer(db, 10),
                                          .seat = sql_integer(db, 11) != 0,
                                          .level = (int)sql_integer(db, 12) };
    SET_TEXT(lesson->round.engine, sql_text(db, 13));
    load_games(db, player, lesson);
    load_hints(db, player, lesson);
    return true;
}

void store_save_lesson(store *db, const store_lesson *lesson)
{
    const store_presentation *shown = &lesson->presentation;
    const store_lesson_round *round = &lesson->round;
    sql_run(db,
            "UPDATE lessons SET teacher = $2, ends_at = $3, shown_key = $4, shown_seq = $5,"
            " shown_until = $6, shown = $7, round = $8, options = $9, playing = $10, pairs = $11,"
            " seat = $12, level = $13, engine = $14 WHERE group_id = $1",
            SQL_TEXT(lesson->group), SQL_TEXT(lesson->teacher), SQL_INT(lesson->ends_at),
            SQL_TEXT(shown->key), SQL_INT(shown->seq), SQL_INT(shown->ends_at),
            SQL_TEXT(shown->position), SQL_INT(round->number), SQL_TEXT(round->options),
            SQL_INT(round->playing), SQL_INT(round->pairs), SQL_INT(round->seat),
            SQL_INT(round->level), SQL_TEXT(round->engine));
}

void store_list_lessons_of(store *db, const char *player, int64_t now, plb_buffer *groups)
{
    sql_run(db,
            "SELECT l.group_id FROM memberships m CROSS JOIN lessons l WHERE m.player = $1"
            " AND l.group_id = m.group_id AND l.ends_at > $2 ORDER BY l.ends_at DESC",
            SQL_TEXT(player), SQL_INT(now));
    while (sql_row(db))
        sql_append_text(db, 0, groups);
}

/* ---- Games ---- */

void store_lesson_game_key(const char *group, const store_lesson_game *game,
                           char key[STORE_LESSON_KEY_SIZE])
{
    snprintf(key, STORE_LESSON_KEY_SIZE, "lesson:%.12s:%" PRId64 ":%" PRId64, group, game->round,
             game->board);
}

void store_add_lesson_game(store *db, const char *group, const store_lesson_game *game,
                           const char *request_key)
{
    char key[STORE_LESSON_KEY_SIZE];
    store_lesson_game_key(group, game, key);
    sql_run(db,
            "INSERT INTO lesson_games (group_id, round, board, player_0, player_1, game_key,"
            " request_key) VALUES ($1, $2, $3, $4, $5, $6, $7)",
            SQL_TEXT(group), SQL_INT(game->round), SQL_INT(game->board),
            SQL_TEXT_OR_NULL(game->players[0]), SQL_TEXT_OR_NULL(game->players[1]), SQL_TEXT(key),
            SQL_TEXT(request_key));
}

bool store_has_lesson_request(store *db, const char *group, const char *request_key)
{
    return sql_find(db,
                    "SELECT 1 FROM lesson_games WHERE group_id = $1 AND request_key = $2 LIMIT 1",
                    SQL_TEXT(group), SQL_TEXT(request_key));
}

void store_remove_lesson_game(store *db, const char *group, const store_lesson_game *game)
{
    sql_run(db, "DELETE FROM lesson_games WHERE group_id = $1 AND round = $2 AND board = $3",
            SQL_TEXT(group), SQL_INT(game->round), SQL_INT(game->board));
}

void store_remove_lesson_rounds(store *db, const char *group, int64_t before)
{
    sql_run(db, "DELETE FROM lesson_games WHERE group_id = $1 AND round < $2", SQL_TEXT(group),
            SQL_INT(before));
}

/* ---- Hints ---- */

void store_set_hint(store *db, const char *group, const char *author, const store_hint *hint)
{
    store_remove_hint(db, group, hint->player);
    sql_run(db,
            "INSERT INTO hints (group_id, player, author, fen, body, shapes)"
            " VALUES ($1, $2, $3, $4, $5, $6)",
            SQL_TEXT(group), SQL_TEXT(hint->player), SQL_TEXT(author), SQL_TEXT(hint->fen),
            SQL_TEXT(hint->text), SQL_TEXT(hint->shapes));
}

void store_remove_hint(store *db, const char *group, const char *player)
{
    sql_run(db, "DELETE FROM hints WHERE group_id = $1 AND player = $2", SQL_TEXT(group),
            SQL_TEXT(player));
}

void store_remove_hints(store *db, const char *group)
{
    sql_run(db, "DELETE FROM hints WHERE group_id = $1", SQL_TEXT(group));
}

void store_erase_hints(store *db, const char *player)
{
    sql_run(db, "DELETE FROM hints WHERE player = $1", SQL_TEXT(player));
    sql_run(db, "DELETE FROM hints WHERE author = $1", SQL_TEXT(player));
}

void store_delete_lesson(store *db, const char *group)
{
    sql_run(db, "DELETE FROM lessons WHERE group_id = $1", SQL_TEXT(group));
    store_remove_lesson_rounds(db, group, INT64_MAX);
    store_remove_hints(db, group);
}
