/* The chapters of studies. */
#include <stdlib.h>

#include "os/memory.h"
#include "store/sql/sql.h"
#include "store/tables/names.h"
#include "store/tables/studies.h"

store_chapter *store_push_chapter(store_chapters *chapters)
{
    chapters->items = os_need(plb_array_reserve(chapters->items, &chapters->capacity,
                                                chapters->count + 1, sizeof *chapters->items));
    chapters->items[chapters->count] = (store_chapter){ 0 };
    return &chapters->items[chapters->count++];
}

void store_free_chapter(store_chapter *chapter)
{
    free(chapter->name);
    free(chapter->variant);
    free(chapter->fen);
    free(chapter->pgn);
    *chapter = (store_chapter){ 0 };
}

void store_free_chapters(store_chapters *chapters)
{
    for (size_t i = 0; i < chapters->count; i++)
        store_free_chapter(&chapters->items[i]);
    free(chapters->items);
    *chapters = (store_chapters){ 0 };
}

#define SELECT_CHAPTERS(more, rest)                                    \
    "SELECT id, name, variant, fen, place, version, plies, bytes" more \
    " FROM chapters WHERE study = $1 " rest

static void read_chapter(store *db, bool with_pgn, store_chapter *chapter)
{
    SET_TEXT(chapter->id, sql_text(db, 0));
    chapter->name = os_copy_text(sql_text(db, 1));
    chapter->variant = os_copy_text(sql_text(db, 2));
    chapter->fen = os_copy_text(sql_text(db, 3));
    chapter->place = sql_integer(db, 4);
    chapter->version = sql_integer(db, 5);
    chapter->plies = sql_integer(db, 6);
    chapter->bytes = sql_integer(db, 7);
    chapter->pgn = with_pgn ? os_copy_text(sql_text(db, 8)) : NULL;
}

void store_list_chapters(store *db, const char *study, bool with_pgn, store_chapters *chapters)
{
    store_free_chapters(chapters);
    sql_run(db,
            with_pgn ? SELECT_CHAPTERS(", pgn", "ORDER BY place")
                     : SELECT_CHAPTERS("", "ORDER BY place"),
            SQL_TEXT(study));
    while (sql_row(db))
        read_chapter(db, with_pgn, store_push_chapter(chapters));
}

bool store_find_chapter(store *db, const char *study, const char *id, bool with_pgn,
                        store_chapter *chapter)
{
    store_free_chapter(chapter);
    bool found = sql_find(
        db, with_pgn ? SELECT_CHAPTERS(", pgn", "AND id = $2") : SELECT_CHAPTERS("", "AND id = $2"),
        SQL_TEXT(study), SQL_TEXT(id));
    if (found)
        read_chapter(db, with_pgn, chapter);
    return found;
}

void store_list_chapters_by_key(store *db, const char *study, const char *key, plb_buffer *ids)
{
    plb_buffer_clear(ids);
    sql_run(db, "SELECT id FROM chapters WHERE study = $1 AND request_key = $2 ORDER BY place",
            SQL_TEXT(study), SQL_TEXT(key));
    while (sql_row(db))
        sql_append_text(db, 0, ids);
}

bool store_is_last_save(store *db, const char *chapter, const char *request)
{
    return sql_find(db, "SELECT 1 FROM chapters WHERE id = $1 AND last_save = $2",
                    SQL_TEXT(chapter), SQL_TEXT(request));
}

void store_add_chapter(store *db, const char *study, const char *key, store_chapter *chapter)
{
    store_random_id(chapter->id, sizeof chapter->id);
    chapter->version = 1;
    sql_run(db,
            "INSERT INTO chapters (id, study, request_key, place, version, name, variant, fen,"
            " plies, bytes, pgn) VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8, $9, $10)",
            SQL_TEXT(chapter->id), SQL_TEXT(study), SQL_TEXT(key), SQL_INT(chapter->place),
            SQL_TEXT(chapter->name), SQL_TEXT(chapter->variant), SQL_TEXT(chapter->fen),
            SQL_INT(chapter->plies), SQL_INT(chapter->bytes), SQL_TEXT(chapter->pgn));
}

void store_save_chapter(store *db, const store_chapter *chapter, const char *request)
{
    sql_run(db,
            "UPDATE chapters SET version = $2, last_save = $3, name = $4, variant = $5, fen = $6,"
            " plies = $7, bytes = $8, pgn = coalesce($9, pgn) WHERE id = $1",
            SQL_TEXT(chapter->id), SQL_INT(chapter->version), SQL_TEXT(request),
            SQL_TEXT(chapter->name), SQL_TEXT(chapter->variant), SQL_TEXT(chapter->fen),
            SQL_INT(chapter->plies), SQL_INT(chapter->bytes), SQL_TEXT(chapter->pgn));
}

void store_place_chapter(store *db, const char *id, int64_t place)
{
    sql_run(db, "UPDATE chapters SET place = $2 WHERE id = $1", SQL_TEXT(id), SQL_INT(place));
}

void store_delete_chapter(store *db, const char *id)
{
    sql_run(db, "DELETE FROM chapters WHERE id = $1", SQL_TEXT(id));
}
