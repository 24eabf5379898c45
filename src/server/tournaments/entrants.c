/* Entering, withdrawing and removing entrants, and granting them byes. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"
#include "server/util/reasons.h"

enum {
    MOST_EVENTS_FOR_JOINING = 500000 /* so that players who come and go cannot fill the store */
};

/* ---- Events ---- */

void entrants_record(change *draft, tournament_entrant entrant)
{
    const tournament_entrant *old = record_entrant(draft->next, entrant.number);
    bool is_new = !old;
    bool changes_pairing =
        is_new || old->withdrawn != entrant.withdrawn || old->rating != entrant.rating;
    if (!changes_pairing && old->real == entrant.real && strcmp(old->name, entrant.name) == 0 &&
        old->withdrawn_by_manager == entrant.withdrawn_by_manager)
        return;
    if (changes_pairing)
        change_discard_draft(draft);
    plb_json_writer *out = change_begin(draft, "entrant");
    plb_json_put_integer(out, "number", entrant.number);
    if (*entrant.player)
        plb_json_put_string(out, "player", entrant.player);
    else
        plb_json_put_string(out, "name", entrant.name);
    plb_json_put_integer(out, "rating", entrant.rating);
    plb_json_put_bool(out, "real", entrant.real);
    plb_json_put_bool(out, "withdrawn", entrant.withdrawn);
    plb_json_put_bool(out, "by_manager", entrant.withdrawn_by_manager);
    change_end(draft);
    SET_TEXT(record_entrant(draft->next, entrant.number)->name, entrant.name);
    if (is_new)
        change_store_entry(draft, &entrant, true);
}

void entrants_record_bye(change *draft, uint32_t number, uint32_t round, plb_requested_bye bye)
{
    plb_json_writer *out = change_begin(draft, "bye");
    plb_json_put_integer(out, "number", number);
    plb_json_put_integer(out, "round", round);
    plb_json_put_integer(out, "bye", bye);
    change_end(draft);
}

static void remove_entrant(change *draft, const tournament_entrant *entrant)
{
    change_store_entry(draft, entrant, false);
    change_discard_draft(draft);
    plb_json_put_integer(change_begin(draft, "removed"), "number", entrant->number);
    change_end(draft);
}

/* ---- Checks ---- */

static refusal check_entering(change *draft, const tournament_entrant *existing)
{
    if (existing && !existing->withdrawn)
        return NO_REFUSAL;
    if (record_is_over(draft->next))
        return refusal_of(REFUSED_NOT_NOW, "state", reason_tournament_over);
    if (existing && existing->barred)
        return refusal_of(REFUSED_NOT_NOW, "state", "that entrant can no longer play here");
    return access_check_room(draft->next, existing);
}

/* The one among `entrants` who is the same player, or has the same bare name. */
static const tournament_entrant *find_same(const tournament_entrant *entrants, size_t count,
                                           const tournament_entrant *wanted)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(entrants[i].player, wanted->player) == 0 &&
            (*wanted->player || strcmp(entrants[i].name, wanted->name) == 0))
            return &entrants[i];
    }
    return NULL;
}

static refusal find_entrant(const change *draft, task *self, tournament_entrant *copy)
{
    uint32_t number = self->request->entries[0].number;
    const tournament_entrant *found = record_entrant(draft->next, number);
    if (!found)
        return task_refuse(self, REFUSED_NOT_FOUND, "not_found", "there is no entrant %" PRIu32,
                           number);
    *copy = *found;
    return NO_REFUSAL;
}

/* ---- Entering ---- */

static refusal identify(const change *draft, task *self, size_t index, tournament_entrant *entrant)
{
    const tournament_entry *entry = &self->request->entries[index];
    const task_player *found = &self->players[index];
    *entrant = (tournament_entrant){ .real = entry->real == TOURNAMENT_YES,
                                     .rating = entry->rating >= 0 ? (uint32_t)entry->rating
                                                                  : found->rating };
    if (entry->name)
        return task_clean_name(self, entry->name, entrant->name);
    if (!*found->player.name ||
        accounts_authorize(draft->module->accounts, self->actor, MAY_ENTER_PLAYER,
                           (resource){ .player = &found->player })
            .kind)
        return task_refuse(self, REFUSED_NOT_FOUND, "not_found",
                           "there is no player called \"%.128s\"", self->wanted[index]);
    if (found->player.blocked)
        return task_not_now(self, reason_player_gone, found->player.name);
    SET_TEXT(entrant->player, found->player.id);
    SET_TEXT(entrant->name, found->player.name);
    return NO_REFUSAL;
}

static refusal with_place(task *self, refusal refused, size_t index)
{
    char cause[sizeof self->error.message];
    SET_TEXT(cause, refused.message);
    return task_refuse(self, refused.kind, refused.code, part_listed_item, index + 1, cause);
}

/* Fills `wanted` with the entrants as they are to be, and `added` with how many are new. */
static refusal plan_entries(change *draft, task *self, tournament_entrant *wanted, uint32_t *added)
{
    const tournament *now = draft->next;
    for (size_t i = 0; i < self->request->entry_count; i++) {
        refusal refused = identify(draft, self, i, &wanted[i]);
        if (refused.kind)
            return self->request->entry_count > 1 ? with_place(self, refused, i) : refused;
        const tournament_entrant *same = find_same(now->entrants, now->entrant_count, &wanted[i]);
        refused = check_entering(draft, same);
        if (refused.kind)
            return refused;
        same = same ? same : find_same(wanted, i, &wanted[i]);
        if (same)
            wanted[i] = *same;
        else
            wanted[i].number = now->last_number + ++*added;
        wanted[i].withdrawn = wanted[i].withdrawn_by_manager = false;
    }
    return access_check_size(now, now->entrant_count + *added);
}

static refusal enter(change *draft, task *self, uint32_t *added)
{
    tournament_request *request = self->request;
    tournament_entrant *wanted = os_alloc((request->entry_count + 1) * sizeof *wanted);
    refusal refused = plan_entries(draft, self, wanted, added);
    for (size_t i = 0; !refused.kind && i < request->entry_count; i++) {
        entrants_record(draft, wanted[i]);
        request->entries[i].number = wanted[i].number;
    }
    request->created = *added > 0;
    free(wanted);
    return refused;
}

refusal decide_enter(change *draft, task *self)
{
    uint32_t added = 0;
    size_t before = draft->events.length;
    refusal refused = enter(draft, self, &added);
    if (draft->events.length == before)
        return refused;
    char count[24];
    snprintf(count, sizeof count, "%zu", self->request->entry_count);
    change_log(draft, self, "entrants_added",
               self->request->entry_count == 1 ? self->players[0].player.id : NULL, count);
    return refused;
}

refusal decide_join(change *draft, task *self)
{
    uint32_t added = 0;
    refusal refused = access_check_joining(draft->module, self->actor, draft->next);
    if (!refused.kind && draft->next->seq >= MOST_EVENTS_FOR_JOINING)
        refused = refusal_of(REFUSED_NOT_NOW, "full", "this tournament has changed too often");
    self->request->entries[0] = (tournament_entry){ .rating = -1 };
    return refused.kind ? refused : enter(draft, self, &added);
}

/* ---- Changing, and leaving ---- */

static refusal rename_entrant(const change *draft, task *self, tournament_entrant *entrant,
                              const char *name)
{
    const tournament *now = draft->next;
    if (*entrant->player)
        return refusal_malformed("an entrant with an account has that account's name");
    refusal refused = task_clean_name(self, name, entrant->name);
    const tournament_entrant *same = find_same(now->entrants, now->entrant_count, entrant);
    if (!refused.kind && same && same->number != entrant->number)
        return refusal_of(REFUSED_NOT_NOW, "name_taken", reason_entrant_name_taken);
    return refused;
}

refusal decide_change_entrant(change *draft, task *self)
{
    const tournament_entry *entry = &self->request->entries[0];
    tournament_entrant entrant = { 0 };
    refusal refused = find_entrant(draft, self, &entrant);
    if (!refused.kind && entry->name)
        refused = rename_entrant(draft, self, &entrant, entry->name);
    if (!refused.kind && entry->withdrawn == TOURNAMENT_NO)
        refused = check_entering(draft, &entrant);
    if (refused.kind)
        return refused;
    if (entry->rating >= 0 && entry->rating != entrant.rating && draft->next->started)
        return task_not_now(self, "\"rating\" cannot change once round 1 has started");
    bool was_withdrawn = entrant.withdrawn;
    entrant.rating = entry->rating >= 0 ? (uint32_t)entry->rating : entrant.rating;
    entrant.real = entry->real ? entry->real == TOURNAMENT_YES : entrant.real;
    if (entry->withdrawn)
        entrant.withdrawn = entrant.withdrawn_by_manager = entry->withdrawn == TOURNAMENT_YES;
    size_t before = draft->events.length;
    entrants_record(draft, entrant);
    const char *action = entrant.withdrawn ? "entrant_withdrawn" : "entrant_returned";
    if (draft->events.length != before)
        change_log(draft, self, entrant.withdrawn == was_withdrawn ? "entrant_changed" : action,
                   entrant.player, NULL);
    return NO_REFUSAL;
}

static bool may_be_removed(const tournament *now, uint32_t number)
{
    for (uint32_t round = 1; round <= now->started; round++) {
        if (record_board_of(now, round, number))
            return false;
    }
    return number > now->last_imported_number;
}

refusal decide_remove_entrant(change *draft, task *self)
{
    tournament_entrant entrant = { 0 };
    refusal refused = find_entrant(draft, self, &entrant);
    uint32_t number = self->request->entries[0].number;
    if (refused.kind)
        return number && number <= draft->next->last_number ? NO_REFUSAL : refused;
    if (!may_be_removed(draft->next, number))
        return task_not_now(self, reason_only_withdraw);
    remove_entrant(draft, &entrant);
    change_log(draft, self, "entrant_removed", entrant.player, NULL);
    return NO_REFUSAL;
}

refusal decide_leave(change *draft, task *self)
{
    const tournament_entrant *found = tournament_entrant_of(draft->next, self->actor->id);
    if (!found || found->withdrawn || record_is_over(draft->next))
        return NO_REFUSAL;
    tournament_entrant entrant = *found;
    entrant.withdrawn = true;
    if (!draft->next->started && may_be_removed(draft->next, entrant.number))
        remove_entrant(draft, &entrant);
    else
        entrants_record(draft, entrant);
    return NO_REFUSAL;
}

refusal decide_grant_bye(change *draft, task *self)
{
    const tournament *now = draft->next;
    uint32_t round = self->request->round;
    plb_requested_bye bye = self->request->bye;
    tournament_entrant entrant = { 0 };
    refusal refused = find_entrant(draft, self, &entrant);
    if (refused.kind)
        return refused;
    if (now->settings.system != PLB_SWISS)
        return task_not_now(self, "only a Swiss has requested byes");
    if (round < 1 || round > now->settings.rounds)
        return task_malformed(self, "\"round\" must be from 1 to %" PRId64, now->settings.rounds);
    if (entrant.byes[round - 1] == bye)
        return NO_REFUSAL;
    if (round <= now->started && record_board_of(now, round, entrant.number))
        return task_not_now(self, reason_entrant_paired, round);
    if (round <= now->round_count)
        change_discard_draft(draft);
    entrants_record_bye(draft, entrant.number, round, bye);
    char detail[24];
    snprintf(detail, sizeof detail, "%" PRIu32, round);
    change_log(draft, self, bye ? "bye_granted" : "bye_revoked", entrant.player, detail);
    return NO_REFUSAL;
}
