/* The routes of studies and their chapters, as docs/api/studies.md describes them. */
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "server/api/internal.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"

enum {
    USUAL_PUZZLES = 20,
    LONGEST_THEMES = 200
};

static const char *const sharings[] = {
    [STUDY_PRIVATE] = "private", [STUDY_BY_LINK] = "link", [STUDY_WITH_GROUP] = "group"
};

/* ---- Answers ---- */

static void put_summary(const call *self, plb_json_writer *out, const store_study *study)
{
    plb_json_put_string(out, "id", study->id);
    plb_json_put_string(out, "name", study->name);
    api_put_player_as(out, "owner", &study->owner);
    plb_json_put_string(out, "sharing", sharings[study->sharing]);
    json_put_text_or_null(out, "group", study->group);
    plb_json_put_bool(
        out, "can_edit",
        !studies_authorize(self->app->accounts, self->player, MAY_EDIT_STUDY, study).kind);
    plb_json_put_integer(out, "updated_at", store_study_time(study));
    plb_json_put_integer(out, "size", study->chapter_count);
}

static void put_chapter(plb_json_writer *out, const store_chapter *chapter)
{
    plb_json_put_string(out, "id", chapter->id);
    plb_json_put_string(out, "name", chapter->name);
    plb_json_put_integer(out, "version", chapter->version);
    plb_json_put_string(out, "variant", chapter->variant);
    plb_json_put_string(out, "fen", chapter->fen);
    plb_json_put_integer(out, "plies", chapter->plies);
}

static plb_json_writer *write_study(call *self, const store_study *study,
                                    const store_chapters *chapters)
{
    plb_json_writer *out = call_json(self);
    put_summary(self, out, study);
    plb_json_open_array(out, "chapters");
    for (size_t i = 0; i < chapters->count; i++) {
        plb_json_open_object(out, NULL);
        put_chapter(out, &chapters->items[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    return out;
}

static void study_found(void *context, refusal refused, const store_study *study,
                        const store_chapters *chapters, const study_import *import)
{
    (void)import;
    if (call_refused(context, refused))
        return;
    write_study(context, study, chapters);
    call_reply_json(context, 200);
}

static void put_faults(plb_json_writer *out, const char *key, const study_faults *faults)
{
    plb_json_open_array(out, key);
    for (size_t i = 0; i < faults->count; i++) {
        const study_fault *fault = &faults->items[i];
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "number", (int64_t)fault->number);
        plb_json_put_integer(out, "line", (int64_t)fault->error.line);
        plb_json_put_string(out, "error", fault->error.message);
        json_put_reason(out, "reason", fault->error.message);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void imported(void *context, refusal refused, const store_study *study,
                     const store_chapters *chapters, const study_import *import)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = write_study(context, study, chapters);
    plb_json_open_array(out, "added");
    for (const char *id = NULL; store_next_text(&import->added, &id);)
        plb_json_put_string(out, NULL, id);
    plb_json_close(out);
    put_faults(out, "skipped", &import->skipped);
    put_faults(out, "warnings", &import->warnings);
    plb_json_put_bool(out, "guessed_encoding", import->guessed_encoding);
    call_reply_json(context, 201);
}

/* ---- Requests ---- */

/* A body that is a file leaves the other members to the query. */
static bool is_file(const call *self)
{
    const char *type = call_header(self, "Content-Type");
    char first = self->body[strspn(self->body, " \t\r\n")];
    return (type && (strstr(type, "chess-pgn") || strstr(type, "octet-stream"))) ||
           (self->body_length > 0 && first != '{');
}

static bool read_text(call *self, const char *name, const char **text)
{
    if (self->json.text)
        return call_text(self, self->json, name, text);
    *text = call_query(self, name);
    return true;
}

static bool read_key(call *self, const char **key)
{
    if (self->json.text)
        return call_key(self, key);
    *key = call_query(self, "key");
    return !*key || (strlen(*key) <= 64 && plb_utf8_valid(*key, strlen(*key))) ||
           call_malformed(self, "\"key\" has 1 to 64 bytes");
}

static void take_body(call *self, study_file *file)
{
    *file = (study_file){ .bytes = self->body,
                          .length = self->body_length,
                          .encoding = call_query(self, "encoding"),
                          .skip_faulty = call_query_flag(self, "skip_faulty") };
}

static bool read_pgn(call *self, const char *const *members, study_file *file)
{
    if (is_file(self)) {
        take_body(self, file);
        return true;
    }
    if (!call_parse_json(self) || !call_only_members(self, members) ||
        !call_text(self, self->json, "pgn", &file->bytes))
        return false;
    file->length = file->bytes ? strlen(file->bytes) : 0;
    return call_bool(self, self->json, "skip_faulty", &file->skip_faulty);
}

/* `changes` may come to point at `sharing`. */
static bool read_settings(call *self, study_changes *changes, study_sharing *sharing)
{
    const char *word = NULL;
    if (!read_text(self, "name", &changes->name) || !read_text(self, "group", &changes->group) ||
        !read_text(self, "sharing", &word))
        return false;
    for (size_t i = 0; word && i < PLB_COUNT(sharings); i++) {
        if (strcmp(word, sharings[i]) == 0) {
            *sharing = (study_sharing)i;
            changes->sharing = sharing;
        }
    }
    return !word || changes->sharing ||
           call_malformed(self, "\"sharing\" must be \"private\", \"link\" or \"group\"");
}

static void make_from(call *self, study_plan plan)
{
    study_sharing sharing;
    if (read_settings(self, &plan.settings, &sharing) &&
        read_text(self, "default_name", &plan.default_name) &&
        read_text(self, "copy", &plan.copy) && read_key(self, &plan.key))
        studies_make(self->app->studies, self->player, &plan, imported, self);
}

/* ---- Studies ---- */

static void make(call *self)
{
    static const char *const members[] = { "name", "default_name", "pgn",
                                           "copy", "sharing",      "group",
                                           "key",  "skip_faulty",  NULL };
    study_plan plan = { 0 };
    if (read_pgn(self, members, &plan.file))
        make_from(self, plan);
}

static void import_puzzles(call *self)
{
    puzzle_filter filter = { .themes = call_query(self, "themes"),
                             .truncated = call_query_flag(self, "truncated") };
    int64_t offset = 0, count = USUAL_PUZZLES;
    if (!call_query_integer(self, "min_rating", 0, 9999, &filter.min_rating) ||
        !call_query_integer(self, "max_rating", 1, 9999, &filter.max_rating) ||
        !call_query_integer(self, "offset", 0, INT32_MAX, &offset) ||
        !call_query_integer(self, "count", 1, STUDY_MOST_CHAPTERS, &count) ||
        (filter.themes && strlen(filter.themes) > LONGEST_THEMES &&
         !call_malformed(self, "\"themes\" has at most 200 bytes")))
        return;
    filter.offset = (size_t)offset;
    filter.count = (size_t)count;
    study_plan plan = { 0 };
    take_body(self, &plan.file);
    plan.file.puzzles = &filter;
    make_from(self, plan);
}

static void listed(void *context, refusal refused, const store_study *page, size_t count,
                   int64_t next)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "studies");
    for (size_t i = 0; i < count; i++) {
        plb_json_open_object(out, NULL);
        put_summary(context, out, &page[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    api_put_cursor(out, next);
    call_reply_json(context, 200);
}

static void list_studies(call *self)
{
    int64_t below = INT64_MAX, limit = STUDIES_PAGE;
    if (call_query_integer(self, "cursor", 1, INT64_MAX, &below) &&
        call_query_integer(self, "limit", 1, STUDIES_PAGE, &limit))
        studies_list(self->app->studies, self->player, call_query(self, "group"), below,
                     (size_t)limit, listed, self);
}

static void show(call *self)
{
    studies_show(self->app->studies, self->player, self->params[0], study_found, self);
}

static void change(call *self)
{
    static const char *const members[] = { "name", "sharing", "group", "order", NULL };
    study_changes changes = { 0 };
    study_sharing sharing;
    if (call_only_members(self, members) && read_settings(self, &changes, &sharing) &&
        call_texts(self, "order", STUDY_MOST_CHAPTERS, &changes.order, &changes.order_count))
        studies_change(self->app->studies, self->player, self->params[0], &changes, study_found,
                       self);
}

static void delete_study(call *self)
{
    studies_delete(self->app->studies, self->player, self->params[0], call_acknowledge, self);
}

static void exported(void *context, refusal refused, const plb_buffer *pgn)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    char disposition[64];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"%.20s.pgn\"",
             self->params[0]);
    call_add_header(self, "Content-Disposition", disposition);
    call_reply(self, 200, CHESS_PGN_TYPE, plb_buffer_text(pgn), pgn->length);
}

static void export_study(call *self)
{
    studies_export(self->app->studies, self->player, self->params[0], exported, self);
}

/* ---- Chapters ---- */

static void add_chapters(call *self)
{
    static const char *const members[] = { "pgn", "name", "key", "skip_faulty", NULL };
    study_file file = { 0 };
    const char *name = NULL, *key = NULL;
    if (read_pgn(self, members, &file) && read_text(self, "name", &name) && read_key(self, &key))
        studies_add_chapters(self->app->studies, self->player, self->params[0], &file, name, key,
                             imported, self);
}

static void chapter_found(void *context, refusal refused, const store_chapter *chapter)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    put_chapter(out, chapter);
    plb_json_put_string(out, "pgn", chapter->pgn);
    call_reply_json(context, 200);
}

static void show_chapter(call *self)
{
    studies_show_chapter(self->app->studies, self->player, self->params[0], self->params[1],
                         chapter_found, self);
}

static void chapter_saved(void *context, refusal refused, const store_chapter *chapter)
{
    if (call_refused(context, refused))
        return;
    put_chapter(call_json(context), chapter);
    call_reply_json(context, 200);
}

static void save_chapter(call *self)
{
    static const char *const members[] = { "version", "pgn", "name", NULL };
    chapter_edit edit = { 0 };
    if (call_only_members(self, members) &&
        call_required_integer(self, "version", 1, INT32_MAX, &edit.version) &&
        call_text(self, self->json, "pgn", &edit.pgn) &&
        call_text(self, self->json, "name", &edit.name))
        studies_save_chapter(self->app->studies, self->player, self->params[0], self->params[1],
                             &edit, chapter_saved, self);
}

static void delete_chapter(call *self)
{
    int64_t version = 0;
    if (call_query_integer(self, "version", 1, INT32_MAX, &version))
        studies_delete_chapter(self->app->studies, self->player, self->params[0], self->params[1],
                               version, call_acknowledge, self);
}

enum {
    WITH_FILE = BY_ROLE | ROUTE_READS
};

const route api_study_routes[] = {
    { "GET", "/v1/studies", BY_ROLE, list_studies, RATE_NONE },
    { "POST", "/v1/studies", WITH_FILE, make, RATE_CREATE },
    { "POST", "/v1/puzzle-imports", WITH_FILE, import_puzzles, RATE_CREATE },
    { "GET", "/v1/studies/{id}", ROUTE_ROLES, show, RATE_NONE },
    { "POST", "/v1/studies/{id}", WITH_BODY, change, RATE_NONE },
    { "DELETE", "/v1/studies/{id}", BY_ROLE, delete_study, RATE_NONE },
    { "GET", "/v1/studies/{id}/pgn", ROUTE_ROLES, export_study, RATE_EXPORT },
    { "POST", "/v1/studies/{id}/chapters", WITH_FILE, add_chapters, RATE_CREATE },
    { "GET", "/v1/studies/{id}/chapters/{chapter}", ROUTE_ROLES, show_chapter, RATE_NONE },
    { "POST", "/v1/studies/{id}/chapters/{chapter}", WITH_FILE | ROUTE_JSON, save_chapter,
      RATE_NONE },
    { "DELETE", "/v1/studies/{id}/chapters/{chapter}", BY_ROLE, delete_chapter, RATE_NONE },
    { 0 },
};
