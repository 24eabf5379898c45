/* The routes by which a host looks after the server: the first host, settings, backup and the log.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "os/system.h"
#include "server/api/internal.h"

enum {
    USUAL_LOG_PAGE = 50
};

static bool may(call *self, permission wanted)
{
    return !call_refused(
        self, accounts_authorize(self->app->accounts, self->player, wanted, (resource){ 0 }));
}

/* ---- The first host ---- */

static void host_claimed(void *context, refusal refused, const credentials *given)
{
    if (call_refused(context, refused))
        return;
    api_put_player(call_json(context), &given->player);
    call_reply_json(context, 200);
}

static void claim_host(call *self)
{
    static const char *const members[] = { "secret", "name", "key", "device", NULL };
    const char *secret = NULL;
    const char *name = NULL;
    const char *key = NULL;
    const char *device = NULL;
    if (!call_only_members(self, members) || !call_required_text(self, "secret", &secret))
        return;
    if (self->player)
        accounts_claim_host(self->app->accounts, self->player, secret, host_claimed, self);
    else if (call_required_text(self, "name", &name) && call_text(self, self->json, "key", &key) &&
             call_text(self, self->json, "device", &device) && call_within(self, RATE_GUESS))
        accounts_sign_up_host(self->app->accounts, secret, name, key, device, api_reply_signed_in,
                              self);
}

/* ---- Settings ---- */

void api_put_settings(const app *host, plb_json_writer *out)
{
    for (setting i = 0; i < SETTING_COUNT; i++)
        plb_json_put_bool(out, settings_name(i), settings_is_on(host->settings, i));
}

static void reply_settings(void *context, refusal refused)
{
    call *self = context;
    if (call_refused(self, refused))
        return;
    api_put_settings(self->app, call_json(self));
    call_reply_json(self, 200);
}

static void show_settings(call *self)
{
    if (may(self, MAY_ORGANISE))
        reply_settings(self, NO_REFUSAL);
}

static void change_settings(call *self)
{
    if (!may(self, MAY_HOST))
        return;
    settings_change change = { 0 };
    const char *names[SETTING_COUNT + 1] = { 0 };
    for (setting i = 0; i < SETTING_COUNT; i++) {
        names[i] = settings_name(i);
        change.given[i] = plb_json_get(self->json, names[i]).text != NULL;
        if (!call_bool(self, self->json, names[i], &change.on[i]))
            return;
    }
    if (call_only_members(self, names))
        settings_set(self->app->settings, self->player->id, &change, reply_settings, self);
}

/* ---- Backup ---- */

typedef struct {
    download answer;
    admin_backup *backup;
} backup_download;

static void send_part(void *context, const plb_buffer *part)
{
    backup_download *self = context;
    bool more = part && part->length > 0;
    if (more)
        download_send(&self->answer, part);
    download_part_done(&self->answer, !part, more);
}

static void read_part(void *owner)
{
    admin_read_backup(((backup_download *)owner)->backup, send_part, owner);
}

static void end_download(void *owner)
{
    admin_close_backup(((backup_download *)owner)->backup);
    free(owner);
}

static void backup_made(void *context, refusal refused, admin_backup *backup)
{
    call *from = context;
    if (call_refused(from, refused))
        return;
    char day[16], headers[128];
    struct tm today = os_local_time(core_wall_time(from->app->core));
    strftime(day, sizeof day, "%Y-%m-%d", &today);
    snprintf(headers, sizeof headers,
             "Content-Disposition: attachment; filename=\"plyboard-%s%s.db\"\r\n", day,
             admin_backup_is_salvaged(backup) ? "-salvaged" : "");
    backup_download *self = os_alloc(sizeof *self);
    *self =
        (backup_download){ { .read = read_part, .release = end_download, .owner = self }, backup };
    call_start_download(from, &self->answer, "application/vnd.sqlite3", headers);
}

static void download_backup(call *self)
{
    admin_make_backup(self->app->admin, self->player, backup_made, self);
}

/* ---- The log ---- */

static void put_subject(plb_json_writer *out, const char *key, const store_log_subject *subject)
{
    if (!*subject->id) {
        plb_json_put_null(out, key);
        return;
    }
    plb_json_open_object(out, key);
    plb_json_put_string(out, "id", subject->id);
    json_put_text_or_null(out, "name", subject->name);
    plb_json_close(out);
}

static void log_read(void *context, refusal refused, const store_log_page *page)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "entries");
    for (const store_log_row *row = page->rows; row < page->rows + page->count; row++) {
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "at", row->at);
        put_subject(out, "actor", &row->actor);
        plb_json_put_string(out, "action", row->action);
        put_subject(out, "player", &row->player);
        put_subject(out, "group", &row->group);
        json_put_text_or_null(out, "game_id", row->game);
        put_subject(out, "tournament", &row->tournament);
        json_put_text_or_null(out, "detail", row->detail);
        plb_json_close(out);
    }
    plb_json_close(out);
    api_put_cursor(out, page->next);
    call_reply_json(context, 200);
}

static void read_log(call *self)
{
    int64_t cursor = 0;
    int64_t limit = USUAL_LOG_PAGE;
    if (call_query_integer(self, "cursor", 1, INT64_MAX, &cursor) &&
        call_query_integer(self, "limit", 1, STORE_MAX_LOG_PAGE, &limit))
        admin_read_log(self->app->admin, self->player, cursor, (int)limit, log_read, self);
}

const route api_host_routes[] = {
    { "POST", "/v1/host", ROUTE_ANYONE | ROUTE_JSON, claim_host, RATE_SIGN_UP },
    { "GET", "/v1/settings", ROUTE_PLAYER | ROUTE_ROLES, show_settings, RATE_NONE },
    { "POST", "/v1/settings", ROUTE_PLAYER | ROUTE_ROLES | ROUTE_JSON, change_settings,
      RATE_CREATE },
    { "GET", "/v1/backup", ROUTE_PLAYER | ROUTE_ROLES, download_backup, RATE_EXPORT },
    { "GET", "/v1/log", ROUTE_PLAYER | ROUTE_ROLES, read_log, RATE_NONE },
    { 0 },
};
