#include "store/tables/log.h"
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
