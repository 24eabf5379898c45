#include "store/tables/homework.h"

#include "os/memory.h"
#include "store/sql/sql.h"
#include "store/tables/names.h"

/* From the table `homework` named h, for the reader $1. */
#define HOMEWORK                                                                                \
    "SELECT h.number, h.created_at, h.id, h.owner, h.study, h.group_id, h.name, h.due, h.size," \
    " (SELECT count(*) FROM attempts a WHERE a.homework = h.number AND a.player = $1"           \
    " AND a.finished = 1) FROM homework h"

static bool read_homework(store *db, store_homework *homework)
{
    if (!sql_row(db))
        return false;
    homework->number = sql_integer(db, 0);
    homework->created_at = sql_integer(db, 1);
    SET_TEXT(homework->id, sql_text(db, 2));
    SET_TEXT(homework->owner, sql_text(db, 3));
    SET_TEXT(homework->study, sql_text(db, 4));
    SET_TEXT(homework->group, sql_text(db, 5));
    SET_TEXT(homework->name, sql_text(db, 6));
    SET_TEXT(homework->due, sql_text(db, 7));
    homework->size = sql_integer(db, 8);
    homework->finished = sql_integer(db, 9);
    return true;
}

void store_add_homework(store *db, store_homework *homework, const char *key, const char *left_out)
{
    store_random_id(homework->id, sizeof homework->id);
    homework->created_at = sql_now(db);
    homework->number =
        sql_insert(db,
                   "INSERT INTO homework (id, owner, request_key, study, group_id, name, due, size,"
                   " created_at, left_out) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
                   SQL_TEXT(homework->id), SQL_TEXT(homework->owner), SQL_TEXT_OR_NULL(key),
                   SQL_TEXT(homework->study), SQL_TEXT_OR_NULL(homework->group),
                   SQL_TEXT(homework->name), SQL_TEXT(homework->due), SQL_INT(homework->size),
                   SQL_INT(homework->created_at), SQL_TEXT(left_out));
}

void store_add_exercise(store *db, int64_t homework, int64_t number, const char *name,
                        const char *pgn)
{
    sql_run(db, "INSERT INTO exercises (homework, number, name, pgn) VALUES ($1, $2, $3, $4)",
            SQL_INT(homework), SQL_INT(number), SQL_TEXT(name), SQL_TEXT(pgn));
}

bool store_find_homework(store *db, const char *id, const char *reader, store_homework *homework)
{
    sql_run(db, HOMEWORK " WHERE h.id = $2", SQL_TEXT(reader), SQL_TEXT(id));
    return read_homework(db, homework);
}

bool store_find_homework_by_key(store *db, const char *owner, const char *key,
                                store_homework *homework)
{
    sql_run(db, HOMEWORK " WHERE h.owner = $1 AND h.request_key = $2", SQL_TEXT(owner),
            SQL_TEXT(key));
    return read_homework(db, homework);
}

int64_t store_count_homework_beside(store *db, const store_homework *homework)
{
    if (*homework->group)
        sql_run(db, "SELECT count(*) FROM homework WHERE group_id = $1", SQL_TEXT(homework->group));
    else
        sql_run(db, "SELECT count(*) FROM homework WHERE owner = $1 AND group_id IS NULL",
                SQL_TEXT(homework->owner));
    return sql_row(db) ? sql_integer(db, 0) : 0;
}

void store_update_homework(store *db, int64_t number, const char *name, const char *due)
{
    sql_run(
        db,
        "UPDATE homework SET name = coalesce($2, name), due = coalesce($3, due) WHERE number = $1",
        SQL_INT(number), SQL_TEXT(name), SQL_TEXT(due));
}

void store_delete_homework(store *db, int64_t number)
{
    sql_run(db, "DELETE FROM homework WHERE number = $1", SQL_INT(number));
    sql_run(db, "DELETE FROM exercises WHERE homework = $1", SQL_INT(number));
    sql_run(db, "DELETE FROM attempts WHERE homework = $1", SQL_INT(number));
}

static void delete_each(store *db, const char *finding, const sql_value *values)
{
    for (sql_execute(db, finding, values); sql_row(db); sql_execute(db, finding, values))
        store_delete_homework(db, sql_integer(db, 0));
}

void store_delete_practice(store *db, const char *owner, const char *study)
{
    delete_each(db,
                "SELECT number FROM homework WHERE owner = $1 AND study = $2 AND group_id IS NULL",
                SQL_VALUES(SQL_TEXT(owner), SQL_TEXT(study)));
}

void store_delete_group_homework(store *db, const char *group)
{
    delete_each(db, "SELECT number FROM homework WHERE group_id = $1 LIMIT 1",
                SQL_VALUES(SQL_TEXT(group)));
}

void store_erase_homework(store *db, const char *player)
{
    delete_each(db, "SELECT number FROM homework WHERE owner = $1 LIMIT 1",
                SQL_VALUES(SQL_TEXT(player)));
    sql_run(db, "DELETE FROM attempts WHERE player = $1", SQL_TEXT(player));
}

size_t store_list_homework(store *db, const char *reader, const char *group, int64_t below,
                           store_homework *page, size_t capacity)
{
    if (*group)
        sql_run(db,
                HOMEWORK " WHERE h.group_id = $4 AND h.number < $2 ORDER BY h.number DESC LIMIT $3",
                SQL_TEXT(reader), SQL_INT(below), SQL_INT(capacity), SQL_TEXT(group));
    else
        sql_run(db,
                HOMEWORK " WHERE h.number IN (SELECT g.number FROM memberships m"
                         " CROSS JOIN homework g WHERE m.player = $1 AND g.group_id = m.group_id"
                         " AND g.number < $2 UNION ALL SELECT o.number FROM homework o"
                         " WHERE o.owner = $1 AND o.group_id IS NULL AND o.number < $2"
                         " ORDER BY 1 DESC LIMIT $3) ORDER BY h.number DESC",
                SQL_TEXT(reader), SQL_INT(below), SQL_INT(capacity));
    size_t count = 0;
    while (count < capacity && read_homework(db, &page[count]))
        count++;
    return count;
}

void store_load_left_out(store *db, int64_t homework, plb_buffer *json)
{
    if (sql_find(db, "SELECT left_out FROM homework WHERE number = $1", SQL_INT(homework)))
        sql_append_text(db, 0, json);
}

void store_load_exercises(store *db, int64_t homework, int64_t first, int64_t last,
                          plb_buffer *texts)
{
    sql_run(db,
            "SELECT name, pgn FROM exercises WHERE homework = $1 AND number BETWEEN $2 AND $3"
            " ORDER BY number",
            SQL_INT(homework), SQL_INT(first), SQL_INT(last));
    while (sql_row(db)) {
        sql_append_text(db, 0, texts);
        sql_append_text(db, 1, texts);
    }
}

void store_load_exercise_names(store *db, int64_t homework, plb_buffer *names)
{
    sql_run(db, "SELECT name FROM exercises WHERE homework = $1 ORDER BY number",
            SQL_INT(homework));
    while (sql_row(db))
        sql_append_text(db, 0, names);
}

/* ---- Attempts ---- */

#define STANDING "SELECT version, wrong, help, finished"
#define OF_PLAYER " FROM attempts WHERE homework = $1 AND player = $2"

static store_standing read_standing(store *db)
{
    return (store_standing){ .version = sql_integer(db, 0),
                             .wrong = sql_integer(db, 1),
                             .help = (store_help)sql_integer(db, 2),
                             .finished = sql_integer(db, 3) };
}

void store_load_attempt(store *db, store_attempt_key key, store_attempt *attempt)
{
    plb_buffer_clear(&attempt->moves);
    plb_buffer_clear(&attempt->wrong_moves);
    attempt->standing = (store_standing){ 0 };
    *attempt->hint = '\0';
    if (!sql_find(db, STANDING ", moves, wrong_moves, hint" OF_PLAYER " AND exercise = $3",
                  SQL_INT(key.homework), SQL_TEXT(key.player), SQL_INT(key.exercise)))
        return;
    attempt->standing = read_standing(db);
    plb_buffer_puts(&attempt->moves, sql_text(db, 4));
    plb_buffer_puts(&attempt->wrong_moves, sql_text(db, 5));
    SET_TEXT(attempt->hint, sql_text(db, 6));
}

bool store_save_attempt(store *db, store_attempt_key key, const store_attempt *attempt)
{
    const store_standing *now = &attempt->standing;
    if (attempt->moves.failed || attempt->wrong_moves.failed)
        os_out_of_memory();
    return sql_change(
               db,
               "INSERT INTO attempts (homework, player, exercise, version, wrong, help, finished,"
               " moves, wrong_moves, hint) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
               " ON CONFLICT (homework, player, exercise) DO UPDATE SET version = $4, wrong = $5,"
               " help = $6, finished = $7, moves = $8, wrong_moves = $9, hint = $10"
               " WHERE attempts.version < $4",
               SQL_INT(key.homework), SQL_TEXT(key.player), SQL_INT(key.exercise),
               SQL_INT(now->version + 1), SQL_INT(now->wrong), SQL_INT(now->help),
               SQL_INT(now->finished), SQL_TEXT(plb_buffer_text(&attempt->moves)),
               SQL_TEXT(plb_buffer_text(&attempt->wrong_moves)), SQL_TEXT(attempt->hint)) > 0;
}

void store_load_standings(store *db, const store_homework *homework, const char *player,
                          store_standing *standings)
{
    memset(standings, 0, (size_t)homework->size * sizeof *standings);
    sql_run(db, STANDING ", exercise" OF_PLAYER, SQL_INT(homework->number), SQL_TEXT(player));
    while (sql_row(db)) {
        int64_t exercise = sql_integer(db, 4);
        if (exercise >= 1 && exercise <= homework->size)
            standings[exercise - 1] = read_standing(db);
    }
}
