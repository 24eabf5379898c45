/* Making a tournament, changing its settings, ending it and deleting it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

static refusal check_members(task *self, plb_json given, bool is_new)
{
    static const char *const members[] = { "group",   "key",     "name",          "system",
                                           "rounds",  "minutes", "game",          "options",
                                           "rated",   "open",    "real",          "auto",
                                           "pause",   "no_show", "allow",         "tiebreaks",
                                           "scoring", "seeding", "knockout_draw", NULL };
    plb_json unknown = plb_json_unknown_key(given, is_new ? members : members + 2, NULL);
    if (!unknown.text)
        return NO_REFUSAL;
    char name[48];
    plb_json_string(unknown, name, sizeof name);
    return task_malformed(self, "\"%s\" is not a setting%s", name,
                          is_new ? "" : " that can be changed");
}

static refusal take_settings(const change *draft, task *self, plb_json given,
                             tournament_settings *setup)
{
    refusal refused = check_members(self, given, self->founding != NULL);
    char *name = json_copy_string(plb_json_get(given, "name"));
    if (!refused.kind && name)
        refused = task_clean_name(self, name, (char[TOURNAMENT_NAME_SIZE]){ 0 });
    free(name);
    if (refused.kind)
        return refused;
    if (!setup_read(setup, given, &self->error))
        return refusal_malformed(self->error.message);
    if (self->founding && self->founding->imported)
        refused = import_prepare(self, setup);
    return refused.kind ? refused : setup_check(setup, draft->module->play, &self->error);
}

static void write_settings(plb_json_writer *out, const tournament_settings *setup)
{
    plb_json_open_object(out, "settings");
    setup_put(out, setup);
}

/* ---- Making ---- */

static refusal decide_create(change *draft, task *self)
{
    const founding *plan = self->founding;
    tournament_settings setup = { 0 };
    plb_json given = { plan->settings, plan->settings ? strlen(plan->settings) : 0 };
    refusal refused = take_settings(draft, self, given, &setup);
    if (!refused.kind) {
        plb_json_writer *out = change_begin(draft, "created");
        plb_json_put_integer(out, "format", RECORD_FORMAT);
        if (plan->imported)
            import_put_origin(out, plan);
        change_end(draft);
        write_settings(change_begin(draft, "settings"), &setup);
        change_end(draft);
        if (plan->imported)
            import_copy(draft, self);
        change_log(draft, self, "tournament_made", NULL, setup.name);
    }
    setup_clear(&setup);
    return refused;
}

void tournaments_create(tournaments *self, const store_player *actor, const tournament_plan *plan,
                        tournament_done *done, void *context)
{
    refusal refused = accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 });
    if (!refused.kind && plan->group)
        refused = accounts_authorize(self->accounts, actor, MAY_MANAGE_GROUP,
                                     (resource){ .group = plan->group });
    if (refused.kind) {
        done(context, refused, NULL);
        return;
    }
    task *made = task_new(actor, done, context);
    founding *copy = made->founding = os_alloc(sizeof *copy);
    *copy = (founding){ .stored = { .owner = *actor, .created_at = core_wall_time(self->core) },
                        .settings = json_copy_raw(plan->settings),
                        .key = plan->key ? os_copy_text(plan->key) : NULL,
                        .imported = plan->imported,
                        .trf = plan->trf };
    SET_TEXT(copy->stored.group, plan->group);
    store_random_id(copy->stored.id, sizeof copy->stored.id);
    if (plan->imported)
        import_want_players(made);
    made->decide = decide_create;
    queue_submit(self, copy->stored.id, made);
}

/* ---- Changing ---- */

static refusal check_change(const tournament *now, task *self, const tournament_settings *new)
{
    const char *fixed = setup_fixed_difference(&now->settings, new);
    bool round_robin = new->system == PLB_ROUND_ROBIN || new->system == PLB_DOUBLE_ROUND_ROBIN;
    if (fixed && (now->started || now->trf))
        return task_not_now(self, reason_setting_fixed, fixed);
    if (new->system == PLB_SWISS &&new->rounds < now->started)
        return task_not_now(self, reason_rounds_started, now->started);
    if (round_robin && now->entrant_count > TOURNAMENT_MAX_ROUND_ROBIN)
        return task_refuse(self, REFUSED_NOT_NOW, "full", "a round robin has at most %d entrants",
                           TOURNAMENT_MAX_ROUND_ROBIN);
    return NO_REFUSAL;
}

static bool are_same(const tournament_settings *a, const tournament_settings *b)
{
    plb_json_writer first = { 0 }, second = { 0 };
    json_start(&first);
    json_start(&second);
    setup_put(&first, a);
    setup_put(&second, b);
    bool same = strcmp(json_end(&first), json_end(&second)) == 0;
    plb_buffer_free(&first.buffer);
    plb_buffer_free(&second.buffer);
    return same;
}

refusal decide_configure(change *draft, task *self)
{
    const tournament_settings *old = &draft->next->settings;
    tournament_settings setup;
    setup_copy(&setup, old);
    refusal refused = take_settings(draft, self, self->request->settings, &setup);
    if (!refused.kind)
        refused = check_change(draft->next, self, &setup);
    if (!refused.kind && !are_same(old, &setup)) {
        if (setup_fixed_difference(old, &setup) || old->rounds != setup.rounds)
            change_discard_draft(draft);
        write_settings(change_begin(draft, "settings"), &setup);
        change_end(draft);
        change_log(draft, self, "tournament_changed", NULL, setup.name);
    }
    setup_clear(&setup);
    return refused;
}

refusal decide_end(change *draft, task *self)
{
    if (draft->next->ended)
        return NO_REFUSAL;
    change_discard_draft(draft);
    change_add(draft, "ended");
    change_log(draft, self, "tournament_ended", NULL, NULL);
    return NO_REFUSAL;
}

refusal decide_delete(change *draft, task *self)
{
    const tournament *now = draft->next;
    for (size_t i = 0; i < now->board_count; i++)
        change_store_unrating(draft, &now->boards[i]);
    change_log(draft, self, "tournament_deleted", NULL, now->settings.name);
    draft->deletes = true;
    return NO_REFUSAL;
}
