#include "store/tables/log.h"

#include "os/memory.h"
#include "store/sql/sql.h"

static sql_value text_or_null(const char *text)
{
    return SQL_TEXT(text && *text ? text : NULL);
}

void store_log(store *db, const store_log_entry *entry)
{
    int64_t now = sql_now(db);
    sql_run(db,
            "INSERT INTO log (done_at, actor, action, player, group_id, game, tournament, detail)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            SQL_INT(now), text_or_null(entry->actor), SQL_TEXT(entry->action),
            text_or_null(entry->player), text_or_null(entry->group), text_or_null(entry->game),
            text_or_null(entry->tournament), text_or_null(entry->detail));
}

void store_erase_from_log(store *db, const char *player)
{
    sql_run(db, "UPDATE log SET detail = NULL WHERE player = $1", SQL_TEXT(player));
}

/* ---- Reading ---- */

static void read_subject(store *db, int column, store_log_subject *subject)
{
    SET_TEXT(subject->id, sql_text(db, column));
    SET_TEXT(subject->name, sql_text(db, column + 1));
}

static void read_row(store *db, store_log_row *row)
{
    row->at = sql_integer(db, 1);
    SET_TEXT(row->action, sql_text(db, 2));
    SET_TEXT(row->game, sql_text(db, 3));
    SET_TEXT(row->detail, sql_text(db, 4));
    read_subject(db, 5, &row->actor);
    read_subject(db, 7, &row->player);
    read_subject(db, 9, &row->group);
    read_subject(db, 11, &row->tournament);
}

#define OWN_GROUPS "(SELECT group_id FROM memberships WHERE player = $2 AND organiser = 1)"

void store_read_log(store *db, const store_log_query *query, store_log_page *page)
{
    sql_run(
        db,
        "SELECT l.number, l.done_at, l.action, l.game, l.detail, l.actor, a.name, l.player,"
        " p.name, l.group_id, g.name, l.tournament, t.name FROM log l"
        " LEFT JOIN players a ON a.id = l.actor LEFT JOIN players p ON p.id = l.player"
        " LEFT JOIN groups g ON g.id = l.group_id LEFT JOIN tournaments t ON t.id = l.tournament"
        " WHERE l.number < $1 AND ($2 = '' OR l.actor = $2 OR t.owner = $2"
        "  OR l.group_id IN " OWN_GROUPS
        "  OR (l.group_id IS NULL AND l.tournament IS NULL AND p.role = 0 AND l.player IN"
        "   (SELECT player FROM memberships WHERE group_id IN " OWN_GROUPS ")))"
        " ORDER BY l.number DESC LIMIT $3",
        SQL_INT(query->cursor ? query->cursor : INT64_MAX),
        SQL_TEXT(query->organiser ? query->organiser : ""), SQL_INT(query->limit + 1));
    page->count = 0;
    page->next = 0;
    for (int64_t last = 0; sql_row(db); last = sql_integer(db, 0)) {
        if (page->count < (size_t)query->limit)
            read_row(db, &page->rows[page->count++]);
        else
            page->next = last;
    }
}
