#include "store/tables/studies.h"

#include <stdlib.h>

#include "os/memory.h"
#include "os/system.h"
#include "store/tables/names.h"
#include "store/tables/rows.h"

/* Below a stamp's time come random bits, so that two owners' stamps differ. */
enum {
    STAMP_BITS = 20
};

int64_t store_study_time(const store_study *study)
{
    return study->stamp >> STAMP_BITS;
}

#define SELECT_STUDY                                                                        \
    "SELECT s.id, s.name, s.sharing, s.group_id, s.chapters, s.bytes, s.stamp, " SQL_PLAYER \
    " FROM studies s CROSS JOIN players p WHERE p.id = s.owner AND "

static bool read_study(store *db, store_study *study)
{
    if (!sql_row(db))
        return false;
    SET_TEXT(study->id, sql_text(db, 0));
    SET_TEXT(study->name, sql_text(db, 1));
    study->sharing = (study_sharing)sql_integer(db, 2);
    SET_TEXT(study->group, sql_text(db, 3));
    study->chapter_count = sql_integer(db, 4);
    study->bytes = sql_integer(db, 5);
    study->stamp = sql_integer(db, 6);
    sql_read_player(db, 7, &study->owner);
    return true;
}

bool store_find_study(store *db, const char *id, store_study *study)
{
    sql_run(db, SELECT_STUDY "s.id = $1", SQL_TEXT(id));
    return read_study(db, study);
}

bool store_find_study_by_key(store *db, const char *owner, const char *key, store_study *study)
{
    sql_run(db, SELECT_STUDY "s.owner = $1 AND s.request_key = $2", SQL_TEXT(owner), SQL_TEXT(key));
    return read_study(db, study);
}

#define LATEST_STUDIES(condition) \
    SELECT_STUDY condition " AND s.stamp < $2 ORDER BY s.stamp DESC LIMIT $3"

size_t store_list_studies(store *db, const char *player, const char *group, int64_t below,
                          store_study *studies, size_t most)
{
    sql_run(db,
            *group ? LATEST_STUDIES("s.group_id = $1")
                   : LATEST_STUDIES("s.id IN (SELECT id FROM studies WHERE owner = $1 UNION"
                                    " SELECT t.id FROM memberships m CROSS JOIN studies t"
                                    " WHERE m.player = $1 AND t.group_id = m.group_id)"),
            SQL_TEXT(*group ? group : player), SQL_INT(below), SQL_INT(most));
    size_t count = 0;
    while (count < most && read_study(db, &studies[count]))
        count++;
    return count;
}

void store_load_study_usage(store *db, const char *owner, store_study_usage *usage)
{
    if (sql_find(db,
                 "SELECT count(*), CAST(sum(bytes) AS BIGINT), max(stamp) FROM studies"
                 " WHERE owner = $1",
                 SQL_TEXT(owner)))
        *usage = (store_study_usage){ sql_integer(db, 0), sql_integer(db, 1), sql_integer(db, 2) };
}

void store_add_study(store *db, const char *key, store_study *study)
{
    store_random_id(study->id, sizeof study->id);
    sql_run(db, "INSERT INTO studies (id, owner, request_key) VALUES ($1, $2, $3)",
            SQL_TEXT(study->id), SQL_TEXT(study->owner.id), SQL_TEXT(key));
}

void store_update_study(store *db, const store_study_usage *usage, store_study *study)
{
    int64_t stamp = sql_now(db) << STAMP_BITS | (int64_t)(os_random_number() >> (64 - STAMP_BITS));
    study->stamp = stamp > usage->last_stamp ? stamp : usage->last_stamp + 1;
    sql_run(db,
            "UPDATE studies SET name = $2, sharing = $3, group_id = $4, chapters = $5, bytes = $6,"
            " stamp = $7 WHERE id = $1",
            SQL_TEXT(study->id), SQL_TEXT(study->name), SQL_INT(study->sharing),
            SQL_TEXT_OR_NULL(study->group), SQL_INT(study->chapter_count), SQL_INT(study->bytes),
            SQL_INT(study->stamp));
}

void store_delete_study(store *db, const char *id)
{
    sql_run(db, "DELETE FROM chapters WHERE study = $1", SQL_TEXT(id));
    sql_run(db, "DELETE FROM studies WHERE id = $1", SQL_TEXT(id));
}

void store_erase_studies(store *db, const char *owner)
{
    sql_run(db, "DELETE FROM chapters WHERE study IN (SELECT id FROM studies WHERE owner = $1)",
            SQL_TEXT(owner));
    sql_run(db, "DELETE FROM studies WHERE owner = $1", SQL_TEXT(owner));
}

void store_unshare_studies(store *db, const char *group)
{
    sql_run(db, "UPDATE studies SET sharing = 0, group_id = NULL WHERE group_id = $1",
            SQL_TEXT(group));
}
