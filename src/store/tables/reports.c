#include "store/tables/reports.h"

#include "store/tables/rows.h"

int64_t store_count_other_reports(store *db, const char *reporter, int64_t line)
{
    bool found = sql_find(
        db, "SELECT count(*) FROM reports WHERE reporter = $1 AND line <> $2 AND dismissed = 0",
        SQL_TEXT(reporter), SQL_INT(line));
    return found ? sql_integer(db, 0) : 0;
}

void store_add_report(store *db, int64_t line, const char *reporter)
{
    sql_run(db,
            "INSERT INTO reports (line, reporter, dismissed) VALUES ($1, $2, 0)"
            " ON CONFLICT DO NOTHING",
            SQL_INT(line), SQL_TEXT(reporter));
}

bool store_dismiss_reports(store *db, int64_t line)
{
    return sql_change(db, "UPDATE reports SET dismissed = 1 WHERE line = $1 AND dismissed = 0",
                      SQL_INT(line)) > 0;
}

void store_list_reporters(store *db, int64_t line, store_players *players)
{
    sql_read_players(db,
                     "SELECT " SQL_PLAYER ", p.created_at FROM reports r"
                     " JOIN players p ON p.id = r.reporter WHERE r.line = $1 ORDER BY p.name_key",
                     SQL_VALUES(SQL_INT(line)), players);
}
