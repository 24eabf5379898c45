#include "store/tables/settings.h"
#include "store/sql/sql.h"

store_setting store_read_setting(store *db, const char *name)
{
    if (!sql_find(db, "SELECT value, changes FROM settings WHERE name = $1", SQL_TEXT(name)))
        return (store_setting){ 0 };
    return (store_setting){ .on = sql_integer(db, 0), .changes = sql_integer(db, 1) };
}

void store_set_setting(store *db, const char *name, bool on)
{
    sql_run(db,
            "INSERT INTO settings VALUES ($1, $2, 1) ON CONFLICT (name)"
            " DO UPDATE SET value = excluded.value, changes = settings.changes + 1",
            SQL_TEXT(name), SQL_INT(on));
}
