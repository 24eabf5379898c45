#include "server/play/creation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/system.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

creation *creation_new(play *owner, const store_player *creator, caller from)
{
    creation *self = os_alloc(sizeof *self);
    self->play = owner;
    self->caller = from;
    self->info.creator = *creator;
    self->info.created_at = core_now(owner->core);
    self->info.lifetime = owner->options.lifetime;
    store_random_id(self->info.id, sizeof self->info.id);
    return self;
}

static void end(void *context, refusal refused, play_game *game)
{
    creation *self = context;
    caller_answer(&self->caller, refused, game);
    store_game_clear(&self->info);
    plb_match_free(self->match);
    plb_buffer_free(&self->events);
    free(self->announcement.messages);
    free(self->key);
    free(self);
}

refusal creation_set_up(creation *self, const char *name, const char *options)
{
    const plb_match_game *kind = play_kind_named(self->play, name);
    store_game *info = &self->info;
    plb_error *error = &self->error;
    if (!kind) {
        plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0, "there is no game called \"%.40s\"", name);
        return refusal_malformed(error->message);
    }
    if (plb_match_new(&self->match, kind, options, os_random_number(), error) != PLB_OK) {
        if (error->line > 0)
            plb_error_set(error, error->code, 0, 0, part_line, error->line, error->message);
        return refusal_of(REFUSED_MALFORMED, "bad_option", error->message);
    }
    info->options = play_copy_options(self->match);
    SET_TEXT(info->kind, kind->name);
    info->seat_count = plb_match_seats(self->match);
    info->seats = os_alloc((size_t)info->seat_count * sizeof *info->seats);
    return NO_REFUSAL;
}

void play_guard_computer_games(play *self,
                               refusal (*guard)(void *context, store *db, const store_game *game),
                               void *context)
{
    self->guard = guard;
    self->guard_context = context;
}

/* ---- On the storage thread ---- */

refusal play_check_computer_game(const play *self, store *db, char *options)
{
    return self->guard ? self->guard(self->guard_context, db, &(store_game){ .options = options })
                       : NO_REFUSAL;
}

/* A rematch or an assignment gives its players' ids. A guest is given as `name`, and must be one
 * whom the creator sees. */
static bool can_invite(const creation *self, const store_player *found)
{
    return *found->name &&
           accounts_sees_player(self->play->accounts, &self->info.creator, found->id);
}

/* A barred player cannot be invited. One who is assigned a game forfeits it by not showing. */
static refusal find_players(creation *self, store *db)
{
    for (int i = 0; i < self->info.seat_count; i++) {
        store_player *wanted = &self->info.seats[i].player;
        const char *who = *wanted->id ? wanted->id : wanted->name;
        store_player found;
        if (!*who)
            continue;
        if (store_find_player(db, who, &found) != STORE_OK ||
            (!*wanted->id && !can_invite(self, &found))) {
            plb_error_set(&self->error, PLB_ERR_ARGUMENT, 0, 0, reason_no_player_called, who);
            return refusal_of(REFUSED_NOT_FOUND, "not_found", self->error.message);
        }
        if (!self->assigned && player_is_barred(&found)) {
            plb_error_set(&self->error, PLB_ERR_STATE, 0, 0, reason_player_gone,
                          *found.name ? found.name : "a player of that game");
            return refusal_of(REFUSED_NOT_NOW, "state", self->error.message);
        }
        *wanted = found;
    }
    if (!self->assigned && !accounts_allow_game(self->play->accounts, &self->info))
        return refusal_of(REFUSED_FORBIDDEN, "not_allowed", reason_kept_apart);
    return NO_REFUSAL;
}

static bool has_different_people(const store_game *info)
{
    for (int i = 0; i < info->seat_count; i++) {
        const char *id = info->seats[i].player.id;
        if (info->seats[i].computer || (i > 0 && *id && strcmp(id, info->seats[0].player.id) == 0))
            return false;
    }
    return true;
}

static refusal add_game(creation *self, store *db)
{
    if (self->info.rated && !has_different_people(&self->info))
        return refusal_malformed(reason_rated_needs_people);
    int64_t most = self->assigned ? 0 : self->play->options.max_open_games;
    if (most > 0 && store_count_open_games(db, self->info.creator.id) >= most)
        return refusal_of(REFUSED_TOO_MANY, "too_many", reason_too_many_games);
    if (store_add_game(db, &self->info, &self->events) != STORE_OK) {
        store_game earlier = { 0 };
        store_load_game(db, self->info.rematch_of, &earlier);
        SET_TEXT(self->existing, earlier.rematch);
        store_game_clear(&earlier);
        return refusal_of(REFUSED_UNAVAILABLE, "busy", "the game was not made; try again");
    }
    if (self->key)
        store_add_assignment(db, &self->info, self->key);
    if (self->after_adding)
        self->after_adding(self->caller.context, db, &self->info);
    announcement_write(&self->announcement, &self->info, NULL, &self->info.progress);
    announcement_publish(&self->announcement, db);
    return NO_REFUSAL;
}

static void write_game(store_job *job, store *db)
{
    creation *self = (creation *)job;
    *self->existing = '\0';
    if (self->key && store_find_assignment(db, self->key, self->existing))
        return;
    self->refused = find_players(self, db);
    if (!self->refused.kind && self->play->guard && seats_have_computer(&self->info))
        self->refused = self->play->guard(self->play->guard_context, db, &self->info);
    if (!self->refused.kind && self->before_adding)
        self->refused = self->before_adding(self->caller.context, db, &self->info);
    if (!self->refused.kind)
        self->refused = add_game(self, db);
}

/* ---- Afterwards ---- */

static void announce_game(void *context, refusal refused, play_game *game)
{
    if (!refused.kind)
        announce(game, NULL);
    end(context, refused, game);
}

static void join_existing(void *context, refusal refused, play_game *game)
{
    creation *self = context;
    if (refused.kind || self->key)
        end(self, refused, game);
    else
        play_join(game, &self->info.creator, PLB_NO_SEAT, NULL, end, self);
}

void creation_use_existing(creation *self)
{
    play_find(self->play, self->existing, join_existing, self);
}

static void game_written(store_job *job, bool stored)
{
    creation *self = (creation *)job;
    play *owner = self->play;
    if (stored && *self->existing) {
        creation_use_existing(self);
    } else if (!stored || self->refused.kind) {
        end(self, stored ? self->refused : core_failure(owner->core, job), NULL);
    } else {
        owner->figures.games_created++;
        owner->figures.events += self->info.progress.seq;
        play_game *earlier = game_in_memory(owner, self->info.rematch_of);
        if (earlier)
            game_set_rematch(earlier, self->info.id);
        play_find_known(owner, self->info.id, announce_game, self);
    }
}

void creation_store(creation *self, refusal refused)
{
    if (refused.kind) {
        end(self, refused, NULL);
        return;
    }
    store_game *info = &self->info;
    decision made = { .play = self->play,
                      .info = info,
                      .match = self->match,
                      .now = info->created_at,
                      .events = &self->events,
                      .seats = info->seats };
    for (int i = 0; i < info->seat_count; i++) {
        if (!*info->rematch_of)
            info->seats[i].counter = i;
        if (info->seats[i].taken)
            decide_seat(&made, "join", i);
    }
    decide_start(&made);
    info->progress = decision_progress(&made);
    plb_match_free(self->match);
    self->match = NULL;
    if (info->progress.clock_runs)
        core_note_running_clock(self->play->core);
    self->job = (store_job){ .run = write_game, .done = game_written };
    core_write(self->play->core, &self->job);
}
