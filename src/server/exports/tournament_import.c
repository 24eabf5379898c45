/* Making a tournament from a report file, which is read off the loop. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "server/exports/internal.h"
#include "server/util/json.h"
#include "server/util/reasons.h"

typedef struct {
    pool_job job;
    core *core;
    tournaments *tournaments;
    store_player actor;
    exports_import_request request;
    exports_import_done *done;
    void *context;

    plb_tournament *file;
    plb_buffer anonymous;
    plb_json_writer settings;
    plb_error error; /* a fault, or else any warning */
} import;

/* ---- On a worker ---- */

/* A file that lacks its system or its length is read by the request's. Making the tournament will
 * refuse values that are not valid. */
static plb_tournament_options overrides(plb_json given)
{
    plb_tournament_options options = { .size = sizeof options };
    int64_t rounds;
    if (plb_json_integer(plb_json_get(given, "rounds"), 1, PLB_MAX_ROUNDS, &rounds))
        options.rounds = (uint32_t)rounds;
    for (plb_tournament_system each = PLB_SWISS; each <= PLB_ARENA; each++) {
        if (plb_json_is(plb_json_get(given, "system"), plb_tournament_system_name(each)))
            options.system = each;
    }
    return options;
}

static bool stop_at_once(void *unused)
{
    (void)unused;
    return true;
}

static plb_status check_can_go_on(const plb_tournament *file, plb_error *error)
{
    const plb_tournament_summary *summary = plb_tournament_describe(file);
    plb_pairing_options options = { .size = sizeof options, .stop = stop_at_once };
    plb_proposal *proposal = NULL;
    plb_error obstacle;
    plb_status status = plb_tournament_pair(file, 0, &options, &proposal, &obstacle);
    plb_proposal_free(proposal);
    if (status == PLB_ERR_INVALID)
        return plb_fail(error, status, "%s", obstacle.message);
    if (plb_tournament_entrants(file, NULL, 0) == 0)
        return plb_fail(error, PLB_ERR_INVALID, reason_file_without_players);
    if (summary->system == PLB_SWISS && summary->rounds == 0)
        return plb_fail(error, PLB_ERR_INVALID, reason_file_without_rounds);
    return PLB_OK;
}

static void put_name(plb_json_writer *out, const char *whole)
{
    char name[TOURNAMENT_NAME_SIZE];
    size_t length = 0;
    uint32_t character;
    for (int count = 0; count < STORE_TOURNAMENT_NAME_LENGTH; count++)
        length += plb_utf8_decode(whole + length, strlen(whole + length), &character);
    snprintf(name, sizeof name, "%.*s", (int)length, whole);
    plb_json_put_string(out, "name", *name ? name : "Imported tournament");
}

/* The request's settings without the file, and with the file's name unless they have one. */
static void write_settings(import *self)
{
    plb_json given = self->request.settings, key = { 0 }, value = { 0 };
    json_start(&self->settings);
    if (!plb_json_get(given, "name").text)
        put_name(&self->settings, plb_tournament_describe(self->file)->name);
    while (plb_json_next(given, &key, &value)) {
        char *name = json_copy_string(key);
        if (!plb_json_is(key, "trf") && plb_json_get(given, name).text)
            plb_json_put_raw(&self->settings, name, value.text, value.length);
        free(name);
    }
    json_end(&self->settings);
}

static void read_file(pool_job *job, void **kept)
{
    (void)kept;
    import *self = (import *)job;
    plb_tournament_options options = overrides(self->request.settings);
    char *clean = NULL;
    plb_error fault;
    if (plb_tournament_from_trf(&self->file, self->request.bytes, self->request.length, &options,
                                &self->error) != PLB_OK)
        return;
    if (check_can_go_on(self->file, &fault) != PLB_OK ||
        plb_tournament_trf(self->file, &clean, &fault) != PLB_OK) {
        self->error = fault;
        return;
    }
    trf_append_anonymous(clean, &self->anonymous);
    plb_trf_free(clean);
    write_settings(self);
}

/* ---- On the loop ---- */

static void describe(const plb_error *error, char *words, size_t size)
{
    if (error->line > 0)
        snprintf(words, size, part_line_and_column, error->line, error->column, error->message);
    else
        snprintf(words, size, "%s", error->message);
}

static void finish(void *context, refusal refused, const tournament *made)
{
    import *self = context;
    char warning[sizeof self->error.message + 48];
    describe(&self->error, warning, sizeof warning);
    self->done(self->context, refused, made, warning);
    plb_tournament_free(self->file);
    plb_buffer_free(&self->anonymous);
    plb_buffer_free(&self->settings.buffer);
    free(self);
}

static void file_read(pool_job *job)
{
    import *self = (import *)job;
    if (self->error.code == PLB_ERR_NO_MEMORY || self->anonymous.failed)
        os_out_of_memory();
    if (pool_is_cancelled(job)) {
        finish(self, core_failure(self->core, NULL), NULL);
    } else if (self->error.code != PLB_OK) {
        char words[sizeof self->error.message + 48];
        describe(&self->error, words, sizeof words);
        finish(self, refusal_of(REFUSED_MALFORMED, "bad_file", words), NULL);
    } else {
        const plb_buffer *json = &self->settings.buffer;
        tournament_plan plan = { .settings = { json->data, json->length },
                                 .group = self->request.group,
                                 .key = self->request.key,
                                 .imported = self->file,
                                 .trf = plb_buffer_text(&self->anonymous) };
        tournaments_create(self->tournaments, &self->actor, &plan, finish, self);
    }
}

void exports_import(exports *self, tournaments *events, const store_player *actor,
                    const exports_import_request *request, exports_import_done *done, void *context)
{
    import *made = os_alloc(sizeof *made);
    made->job.run = read_file;
    made->job.done = file_read;
    made->job.allowance = EXPORTS_ALLOWANCE;
    made->tournaments = events;
    made->actor = *actor;
    made->request = *request;
    made->core = self->core;
    made->done = done;
    made->context = context;
    refusal refused = accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 });
    if (!refused.kind)
        refused = core_work(self->core, &made->job);
    if (refused.kind)
        finish(made, refused, NULL);
}
