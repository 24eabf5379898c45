#include "store/tables/access.h"

#include <stdlib.h>

#include "os/memory.h"
#include "store/sql/sql.h"

static void note_version(store_access_changes *changes, int64_t version)
{
    if (version > changes->version)
        changes->version = version;
}

static void read_groups(store *db, int64_t after, store_access_changes *changes)
{
    sql_run(db, "SELECT id, name, closed, version FROM groups WHERE version > $1", SQL_INT(after));
    for (changes->group_count = 0; sql_row(db); changes->group_count++) {
        changes->groups =
            os_need(plb_array_reserve(changes->groups, &changes->group_capacity,
                                      changes->group_count + 1, sizeof *changes->groups));
        store_group *group = &changes->groups[changes->group_count];
        SET_TEXT(group->id, sql_text(db, 0));
        SET_TEXT(group->name, sql_text(db, 1));
        group->closed = sql_integer(db, 2);
        note_version(changes, sql_integer(db, 3));
    }
}

static void read_memberships(store *db, int64_t after, store_access_changes *changes)
{
    sql_run(db,
            "SELECT p.id, p.role, m.group_id, m.organiser, p.version FROM players p"
            " LEFT JOIN memberships m ON m.player = p.id"
            " WHERE p.version > $1 ORDER BY p.version, p.id",
            SQL_INT(after));
    for (changes->membership_count = 0; sql_row(db); changes->membership_count++) {
        changes->memberships =
            os_need(plb_array_reserve(changes->memberships, &changes->membership_capacity,
                                      changes->membership_count + 1, sizeof *changes->memberships));
        store_membership *row = &changes->memberships[changes->membership_count];
        SET_TEXT(row->player, sql_text(db, 0));
        row->role = (player_role)sql_integer(db, 1);
        SET_TEXT(row->group, sql_text(db, 2));
        row->organiser = sql_integer(db, 3);
        note_version(changes, sql_integer(db, 4));
    }
}

void store_read_access_changes(store *db, int64_t after, store_access_changes *changes)
{
    changes->version = 0;
    read_groups(db, after, changes);
    read_memberships(db, after, changes);
}

void store_access_changes_free(store_access_changes *changes)
{
    free(changes->groups);
    free(changes->memberships);
    *changes = (store_access_changes){ 0 };
}

int64_t store_lock_access(store *db)
{
    sql_execute(db, "UPDATE access_version SET version = version + 1", NULL);
    return sql_ask(db, "SELECT version FROM access_version");
}

void store_await_access(store *db)
{
    if (store_is_shared(db))
        sql_execute(db, "SELECT 1 FROM access_version" SQL_FOR_UPDATE, NULL);
}

store_status store_set_role(store *db, int64_t version, const char *id, player_role role)
{
    if (!sql_change(db,
                    "UPDATE players SET role = $2, version = $3 WHERE id = $1 AND name IS NOT NULL",
                    SQL_TEXT(id), SQL_INT(role), SQL_INT(version)))
        return STORE_MISSING;
    if (role == ROLE_PLAYER)
        sql_run(db, "DELETE FROM memberships WHERE player = $1 AND organiser = 1", SQL_TEXT(id));
    return STORE_OK;
}

void store_put_member(store *db, int64_t version, const char *group, const char *player,
                      bool organiser)
{
    sql_run(db,
            "INSERT INTO memberships (group_id, player, organiser) VALUES ($1, $2, $3)"
            " ON CONFLICT (group_id, player) DO UPDATE SET organiser = excluded.organiser",
            SQL_TEXT(group), SQL_TEXT(player), SQL_INT(organiser));
    sql_run(db, "UPDATE players SET version = $2 WHERE id = $1", SQL_TEXT(player),
            SQL_INT(version));
}
