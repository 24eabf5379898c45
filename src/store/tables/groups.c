#include "store/tables/groups.h"

#include "os/memory.h"
#include "store/tables/homework.h"
#include "store/tables/lessons.h"
#include "store/tables/names.h"
#include "store/tables/rows.h"
#include "store/tables/studies.h"

void store_add_group(store *db, int64_t version, const char *made_as, store_group *group)
{
    store_random_id(group->id, sizeof group->id);
    sql_run(db,
            "INSERT INTO groups (id, name, closed, made_as, version) VALUES ($1, $2, $3, $4, $5)",
            SQL_TEXT(group->id), SQL_TEXT(group->name), SQL_INT(group->closed),
            SQL_TEXT_OR_NULL(made_as), SQL_INT(version));
}

static bool find(store *db, const char *statement, const char *key, store_group *group)
{
    if (!sql_find(db, statement, SQL_TEXT(key)))
        return false;
    SET_TEXT(group->id, sql_text(db, 0));
    SET_TEXT(group->name, sql_text(db, 1));
    group->closed = sql_integer(db, 2);
    return true;
}

bool store_find_group(store *db, const char *id, store_group *group)
{
    return find(db, "SELECT id, name, closed FROM groups WHERE id = $1 AND name IS NOT NULL", id,
                group);
}

bool store_find_group_made_as(store *db, const char *made_as, store_group *group)
{
    return find(db, "SELECT id, name, closed FROM groups WHERE made_as = $1", made_as, group);
}

int64_t store_count_groups(store *db)
{
    return sql_ask(db, "SELECT count(*) FROM groups WHERE version > 0 AND name IS NOT NULL");
}

void store_update_group(store *db, int64_t version, const store_group *group)
{
    sql_run(db, "UPDATE groups SET name = $2, closed = $3, version = $4 WHERE id = $1",
            SQL_TEXT(group->id), SQL_TEXT(group->name), SQL_INT(group->closed), SQL_INT(version));
}

void store_delete_group(store *db, int64_t version, const char *id)
{
    sql_run(db,
            "UPDATE players SET version = $2"
            " WHERE id IN (SELECT player FROM memberships WHERE group_id = $1)",
            SQL_TEXT(id), SQL_INT(version));
    sql_run(db, "DELETE FROM memberships WHERE group_id = $1", SQL_TEXT(id));
    store_unshare_studies(db, id);
    sql_run(db,
            "UPDATE groups SET name = NULL, closed = 0, made_as = NULL, version = $2 WHERE id = $1",
            SQL_TEXT(id), SQL_INT(version));
    store_delete_lesson(db, id);
    store_delete_group_homework(db, id);
}

/* ---- Members ---- */

#define OF_GROUP                                                     \
    " FROM memberships m CROSS JOIN players p WHERE m.group_id = $1" \
    " AND p.id = m.player AND p.name IS NOT NULL"

void store_list_members(store *db, const char *group, store_members *members)
{
    sql_run(db, "SELECT m.organiser, " SQL_PLAYER OF_GROUP " ORDER BY m.organiser DESC, p.name_key",
            SQL_TEXT(group));
    for (members->count = 0; sql_row(db); members->count++) {
        members->items = os_need(plb_array_reserve(members->items, &members->capacity,
                                                   members->count + 1, sizeof *members->items));
        members->items[members->count].organiser = sql_integer(db, 0);
        sql_read_player(db, 1, &members->items[members->count].player);
    }
}

int64_t store_count_members(store *db, const char *group)
{
    return sql_find(db, "SELECT count(*)" OF_GROUP, SQL_TEXT(group)) ? sql_integer(db, 0) : 0;
}

int64_t store_count_memberships(store *db, const char *player)
{
    return sql_find(db, "SELECT count(*) FROM memberships WHERE player = $1", SQL_TEXT(player))
               ? sql_integer(db, 0)
               : 0;
}

bool store_find_member(store *db, const char *group, const char *player, bool *organiser)
{
    bool found =
        sql_find(db, "SELECT organiser FROM memberships WHERE group_id = $1 AND player = $2",
                 SQL_TEXT(group), SQL_TEXT(player));
    *organiser = found && sql_integer(db, 0);
    return found;
}

void store_remove_member(store *db, int64_t version, const char *group, const char *player)
{
    sql_run(db, "DELETE FROM memberships WHERE group_id = $1 AND player = $2", SQL_TEXT(group),
            SQL_TEXT(player));
    sql_run(db, "UPDATE players SET version = $2 WHERE id = $1", SQL_TEXT(player),
            SQL_INT(version));
}
