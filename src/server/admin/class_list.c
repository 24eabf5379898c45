/* Previews of class lists: a worker reads the file, and then the store says which names are taken.
 */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "os/recode.h"
#include "server/admin/internal.h"
#include "server/util/reasons.h"
#include "server/util/table.h"
#include "store/tables/names.h"

typedef struct {
    pool_job work;
    store_job lookup;
    admin *admin;
    admin_class_list list;
    bool unknown_encoding;
    size_t warning_count;
    admin_preview preview;
    admin_preview_done *done;
    void *context;
} preview_job;

static void end(preview_job *self, refusal refused)
{
    admin_preview *preview = &self->preview;
    self->done(self->context, refused, refused.kind ? NULL : preview);
    free(preview->names.entries);
    free(preview->taken);
    plb_buffer_free(&preview->problem);
    plb_buffer_free(&preview->warnings);
    free(self);
}

/* ---- Reading the file ---- */

static void note_remark(roster_remark kind, size_t line, const char *message, void *user)
{
    preview_job *self = user;
    bool first_fault = kind == ROSTER_FAULT && self->preview.problem.length == 0;
    if (kind == ROSTER_NOTE || (!first_fault && ++self->warning_count > ADMIN_MAX_WARNINGS))
        return;
    plb_buffer *out = first_fault ? &self->preview.problem : &self->preview.warnings;
    size_t start = out->length;
    if (line > 0)
        plb_buffer_printf(out, part_line, (uint64_t)line, message);
    else
        plb_buffer_puts(out, message);
    plb_buffer_put(out, '\0');
    if (out->failed)
        os_out_of_memory();
    plb_utf8_make_printable(out->data + start);
}

static bool decode(preview_job *self, os_recoder *recoder, plb_buffer *text)
{
    const char *cause = roster_refuse_bytes(self->list.bytes, self->list.length);
    if (cause) {
        note_remark(ROSTER_FAULT, 0, cause, self);
        return false;
    }
    plb_buffer_append(text, self->list.bytes, self->list.length);
    os_decoding found;
    bool decoded = os_decode_file(recoder, text, &found);
    if (!decoded)
        note_remark(ROSTER_FAULT, found.line, reason_list_wrong_encoding, self);
    else if (found.line)
        note_remark(ROSTER_WARNING, found.line, reason_list_guessed_encoding, self);
    return decoded;
}

static void read_text(preview_job *self, const plb_buffer *text)
{
    roster *names = &self->preview.names;
    roster_options options = { .columns = self->list.columns,
                               .skip_header = self->list.skip_header,
                               .most_names = ACCOUNTS_MAX_ENROLLED,
                               .report = note_remark,
                               .user = self };
    roster_read(names, plb_buffer_text(text), text->length, &options);
    roster_outline_columns(self->preview.columns, plb_buffer_text(text), options.skip_header);
    for (size_t i = 0; i < names->count; i++) {
        char tidy[STORE_NAME_SIZE];
        plb_error error;
        if (accounts_clean_name(self->admin->accounts, names->entries[i].name, tidy, &error).kind)
            note_remark(ROSTER_FAULT, names->entries[i].line, error.message, self);
    }
}

static void mark_repeats(admin_preview *preview)
{
    size_t count = preview->names.count;
    struct seen_name {
        table_entry entry;
        char key[STORE_KEY_SIZE];
    } *names = os_alloc(count * sizeof *names);
    table seen = { 0 };
    preview->taken = os_alloc(count * sizeof *preview->taken);
    for (size_t i = 0; i < count; i++) {
        plb_buffer key = plb_buffer_over(names[i].key, sizeof names[i].key);
        store_name_key(preview->names.entries[i].name, &key);
        preview->taken[i] = table_find(&seen, names[i].key) != NULL;
        if (!preview->taken[i])
            table_add(&seen, &names[i].entry, names[i].key);
    }
    table_free(&seen);
    free(names);
}

static void read_file(pool_job *work, void **kept)
{
    (void)kept;
    preview_job *self = (preview_job *)work;
    os_recoder *recoder = self->list.encoding ? os_recoder_open(self->list.encoding) : NULL;
    self->unknown_encoding = self->list.encoding && !recoder;
    plb_buffer text = { 0 };
    if (!self->unknown_encoding && decode(self, recoder, &text))
        read_text(self, &text);
    plb_buffer_free(&text);
    os_recoder_close(recoder);
    mark_repeats(&self->preview);
}

/* ---- Looking the names up ---- */

static void find_holders(store_job *job, store *db)
{
    admin_preview *preview = &ITEM_OF(job, preview_job, lookup)->preview;
    for (size_t i = 0; i < preview->names.count; i++)
        preview->taken[i] |= store_is_name_taken(db, preview->names.entries[i].name);
}

static void holders_found(store_job *job, bool stored)
{
    preview_job *self = ITEM_OF(job, preview_job, lookup);
    end(self, stored ? NO_REFUSAL : core_failure(self->admin->core, job));
}

static void file_read(pool_job *work)
{
    preview_job *self = (preview_job *)work;
    self->lookup = (store_job){ .run = find_holders, .done = holders_found, .lane = STORE_BULK };
    if (pool_is_cancelled(work))
        end(self, core_failure(self->admin->core, NULL));
    else if (self->unknown_encoding)
        end(self, refusal_malformed("\"encoding\" must name one, such as windows-1251"));
    else
        core_read(self->admin->core, &self->lookup);
}

void admin_preview_class_list(admin *self, const store_player *actor, const admin_class_list *file,
                              admin_preview_done *done, void *context)
{
    preview_job *job = os_alloc(sizeof *job);
    job->work = (pool_job){ .run = read_file, .done = file_read };
    job->admin = self;
    job->list = *file;
    job->done = done;
    job->context = context;
    refusal refused = accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 });
    if (!refused.kind)
        refused = core_work(self->core, &job->work);
    if (refused.kind)
        end(job, refused);
}
