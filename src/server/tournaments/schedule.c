/* When a tournament next needs the server unasked. It follows from the events alone, so that every
 * node agrees, and a restart forgets nothing. */
#include "server/tournaments/record.h"

enum {
    /* Other nodes leave a new round's games for so long to the node that started it. */
    MAKING_GAMES_MS = 2000,
    STOPPING_GAME_MS = 1000
};

int64_t record_ends_at(const tournament *self)
{
    if (!record_is_arena(self) || !self->started)
        return 0;
    return self->rounds[0].started_at + self->settings.minutes * 60000;
}

int64_t record_next_round_at(const tournament *self)
{
    int64_t at = self->ready_at + self->settings.pause * 1000;
    if (self->ended || !self->started || !self->ready_at || record_has_draft(self))
        return 0;
    if (record_is_arena(self))
        return at < record_ends_at(self) ? at : 0;
    return self->settings.automatic && !self->unfinished && self->phase != STORE_OVER ? at : 0;
}

uint32_t record_round_without_games(const tournament *self)
{
    for (uint32_t i = 0; i < self->started; i++) {
        if (self->rounds[i].awaits_games)
            return i + 1;
    }
    return 0;
}

int64_t record_games_due_at(const tournament *self, bool shared)
{
    uint32_t round = record_round_without_games(self);
    return round ? self->rounds[round - 1].started_at + (shared ? MAKING_GAMES_MS : 0) : 0;
}

bool board_must_stop(const tournament_board *board)
{
    return board->ruled && *board->game && !board->game_over;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return !a || (b && b < a) ? b : a;
}

static int64_t due_at(const tournament *self, bool shared)
{
    int64_t due = earlier(record_next_round_at(self), record_games_due_at(self, shared));
    if (!self->ended && !self->unfinished)
        due = earlier(due, record_ends_at(self));
    for (size_t i = 0; i < self->board_count; i++) {
        if (board_must_stop(&self->boards[i]))
            due = earlier(due, self->boards[i].result_at + STOPPING_GAME_MS);
    }
    return due;
}

store_tournament_summary record_summary(const tournament *self, bool shared)
{
    const tournament_settings *setup = &self->settings;
    store_tournament_summary summary = { .rated = setup->rated,
                                         .open = setup->open,
                                         .phase = self->phase,
                                         .round = self->started,
                                         .rounds = plb_tournament_describe(self->library)->rounds,
                                         .size = (int64_t)self->entrant_count,
                                         .due_at = due_at(self, shared) };
    SET_TEXT(summary.name, setup->name);
    SET_TEXT(summary.system, plb_tournament_system_name(setup->system));
    SET_TEXT(summary.game, setup->game);
    return summary;
}
