#include "store/tables/hosts.h"

#include "os/memory.h"
#include "store/sql/sql.h"

bool store_has_host(store *db, const char *besides)
{
    return sql_find(db, "SELECT 1 FROM players WHERE role = 2 AND blocked = 0 AND id <> $1 LIMIT 1",
                    SQL_TEXT(besides));
}

void store_put_host_link(store *db, const char *hash)
{
    sql_execute(db, "DELETE FROM host_link", NULL);
    sql_run(db, "INSERT INTO host_link (hash) VALUES ($1)", SQL_TEXT(hash));
}

bool store_find_host_link(store *db, const char *hash, char user[STORE_ID_SIZE])
{
    bool found = sql_find(db, "SELECT player FROM host_link WHERE hash = $1", SQL_TEXT(hash));
    os_set_text(user, STORE_ID_SIZE, found ? sql_text(db, 0) : "");
    return found;
}

void store_use_host_link(store *db, const char *player)
{
    sql_run(db, "UPDATE host_link SET player = $1", SQL_TEXT(player));
}

void store_drop_unused_host_link(store *db)
{
    sql_execute(db, "DELETE FROM host_link WHERE player IS NULL", NULL);
}
