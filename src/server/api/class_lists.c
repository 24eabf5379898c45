/* The routes that take a class from its list to its sign-in codes. */
#include "server/api/internal.h"
#include "server/util/reasons.h"

/* ---- Previews ---- */

static void put_columns(plb_json_writer *out, const roster_outline *columns)
{
    plb_json_open_array(out, "columns");
    for (int i = 0; i < ROSTER_MAX_COLUMNS; i++) {
        if (!*columns[i].heading && columns[i].sample_count == 0)
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "number", i + 1);
        json_put_text_or_null(out, "heading", columns[i].heading);
        plb_json_open_array(out, "samples");
        for (size_t j = 0; j < columns[i].sample_count; j++)
            plb_json_put_string(out, NULL, columns[i].samples[j]);
        plb_json_close(out);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void put_names(plb_json_writer *out, const roster *names, const bool *taken)
{
    plb_json_open_array(out, "chosen");
    for (size_t i = 0; i < names->columns.count; i++)
        plb_json_put_integer(out, NULL, (int64_t)names->columns.at[i] + 1);
    plb_json_close(out);
    plb_json_open_array(out, "names");
    for (size_t i = 0; i < names->count; i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "name", names->entries[i].name);
        plb_json_put_integer(out, "line", (int64_t)names->entries[i].line);
        plb_json_put_bool(out, "taken", taken[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void previewed(void *context, refusal refused, const admin_preview *preview)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    put_columns(out, preview->columns);
    put_names(out, &preview->names, preview->taken);
    plb_json_open_array(out, "warnings");
    for (const char *text = NULL; store_next_text(&preview->warnings, &text);)
        plb_json_put_string(out, NULL, text);
    plb_json_close(out);
    plb_json_open_array(out, "warning_reasons");
    for (const char *text = NULL; store_next_text(&preview->warnings, &text);)
        json_put_reason(out, NULL, text);
    plb_json_close(out);
    json_put_text_or_null(out, "problem", plb_buffer_text(&preview->problem));
    json_put_reason(out, "problem_reason", plb_buffer_text(&preview->problem));
    call_reply_json(context, 200);
}

static void preview_list(call *self)
{
    admin_class_list file = { .bytes = self->body,
                              .length = self->body_length,
                              .encoding = call_query(self, "encoding"),
                              .skip_header = call_query_flag(self, "skip_header") };
    const char *columns = call_query(self, "columns");
    if (columns && !roster_parse_columns(columns, &file.columns))
        call_refuse(self, 400, "malformed", "\"columns\" takes up to %d, such as 2,1 or B,A",
                    ROSTER_MAX_PARTS);
    else
        admin_preview_class_list(self->app->admin, self->player, &file, previewed, self);
}

/* ---- Codes ---- */

static void reply_codes(call *self, int status, const credentials *entries, size_t count)
{
    plb_json_writer *out = call_json(self);
    plb_json_open_array(out, "players");
    for (size_t i = 0; i < count; i++) {
        plb_json_open_object(out, NULL);
        json_put_text_or_null(out, "id", entries[i].player.id);
        plb_json_put_string(out, "name", entries[i].player.name);
        json_put_text_or_null(out, "code", entries[i].code);
        plb_json_close(out);
    }
    call_reply_json(self, status);
}

static void enrolled(void *context, refusal refused, const credentials *entries, size_t count)
{
    if (!call_refused(context, refused))
        reply_codes(context, 201, entries, count);
}

static void enrol(call *self)
{
    static const char *const members[] = { "names", "number", "key", NULL };
    enrolment wanted = { .group = self->params[0] };
    if (!call_only_members(self, members) ||
        !call_texts(self, "names", ACCOUNTS_MAX_ENROLLED, &wanted.names, &wanted.count) ||
        !call_bool(self, self->json, "number", &wanted.number) ||
        !call_text(self, self->json, "key", &wanted.key))
        return;
    if (wanted.count == 0)
        call_refuse(self, 400, "malformed", "\"names\" must have at least one name");
    else
        accounts_enrol(self->app->accounts, self->player, &wanted, enrolled, self);
}

static void codes_renewed(void *context, refusal refused, const credentials *entries, size_t count)
{
    if (!call_refused(context, refused))
        reply_codes(context, 200, entries, count);
}

/* A misspelt member must not end the codes of a whole class. */
static void renew_codes(call *self)
{
    static const char *const members[] = { "players", NULL };
    const char *const *who = NULL;
    size_t count = 0;
    if (call_only_members(self, members) &&
        call_texts(self, "players", ACCOUNTS_MAX_ENROLLED, &who, &count))
        accounts_renew_codes(self->app->accounts, self->player, self->params[0], who, count,
                             codes_renewed, self);
}

const route api_class_list_routes[] = {
    { "POST", "/v1/class-lists/preview", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_READS, preview_list,
      RATE_CREATE },
    { "POST", "/v1/groups/{id}/enrol", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON, enrol,
      RATE_CREATE },
    { "POST", "/v1/groups/{id}/codes", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON, renew_codes,
      RATE_CREATE },
    { 0 },
};
