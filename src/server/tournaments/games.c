/* Making a started round's games, and stopping those that a manager has overruled. Any node may do
 * either, any number of times. */
#include <stdlib.h>

#include "server/tournaments/internal.h"
#include "server/util/log.h"

enum {
    GAMES_AT_ONCE = 16 /* few enough that other players' moves share each commit without waiting */
};

/* ---- Making ---- */

typedef struct maker maker;

typedef struct {
    maker *maker;
    char game[STORE_GAME_ID_SIZE];
} slot;

struct maker {
    queue *queue;
    const tournament *tournament;
    uint32_t round;
    size_t count, asked, pending;
    bool asking, failed;
    slot slots[];
};

static refusal decide_games(change *draft, task *report)
{
    const maker *self = report->context;
    if (self->round > draft->next->started || !draft->next->rounds[self->round - 1].awaits_games)
        return NO_REFUSAL;
    plb_json_writer *out = change_begin(draft, "games");
    plb_json_put_integer(out, "round", self->round);
    plb_json_open_array(out, "ids");
    for (size_t i = 0; i < self->count; i++)
        json_put_text_or_null(out, NULL, self->slots[i].game);
    change_end(draft);
    return NO_REFUSAL;
}

static void answer_waiting(queue *owner, refusal refused)
{
    const tournament *now = owner->known;
    if (!refused.kind && !now)
        refused = NO_SUCH_TOURNAMENT;
    FOR_EACH_LINK (link, &owner->awaiting_games) {
        task *each = (task *)link;
        uint32_t round = each->request->round;
        if (refused.kind || round > now->started || !now->rounds[round - 1].awaits_games) {
            list_remove(&owner->awaiting_games, link);
            task_end(each, refused, now);
        }
    }
}

/* After a failure the tournament stays due, so the games are made once storage is back. */
static void reported(void *context, refusal refused, const tournament *now)
{
    (void)now;
    maker *self = context;
    queue *owner = self->queue;
    tournament_release(self->tournament);
    free(self);
    answer_waiting(owner, refused);
    owner->making_games = false;
    if (owner->awaiting_games.first)
        games_make(owner);
}

static void ask_for_games(maker *self);

/* What a retry cannot mend, such as a variant that is no longer offered, leaves no game. */
static void game_made(void *context, refusal refused, play_game *game)
{
    slot *made = context;
    maker *self = made->maker;
    if (!refused.kind)
        SET_TEXT(made->game, play_info(game)->id);
    else if (refused.kind == REFUSED_UNAVAILABLE)
        self->failed = true;
    else
        server_log("tournament %s has a board without a game: %s", self->tournament->id,
                   refused.message);
    self->pending--;
    ask_for_games(self);
}

static void ask_for_game(maker *self, const tournament_board *board, slot *made)
{
    const tournament *event = self->tournament;
    const tournament_settings *setup = &event->settings;
    const char *players[] = { record_entrant(event, board->white)->player,
                              record_entrant(event, board->black)->player };
    char key[BOARD_KEY_SIZE];
    board_key(event->id, board->round, board->board, key);
    play_assignment wanted = { .key = key,
                               .kind = setup->game,
                               .options = setup->options,
                               .players = players,
                               .player_count = 2,
                               .policy = { setup->forbids, setup->no_show * 1000 },
                               .rated = setup->rated,
                               .tournament = event->id,
                               .round = (int)board->round,
                               .board = (int)board->board };
    made->maker = self;
    self->pending++;
    play_assign(self->queue->module->play, &wanted, game_made, made);
}

/* A result without a time is a forfeit that the pairing itself gave. */
static bool wants_game(const tournament_board *board)
{
    return board->black && !board->real && (!board->result || board->result_at);
}

static void ask_for_games(maker *self)
{
    queue *owner = self->queue;
    if (self->asking)
        return;
    self->asking = true;
    while (self->asked < self->count && self->pending < GAMES_AT_ONCE && !self->failed &&
           owner->known) {
        slot *made = &self->slots[self->asked++];
        const tournament_board *board =
            record_board(self->tournament, self->round, (uint32_t)self->asked);
        if (wants_game(board))
            ask_for_game(self, board, made);
    }
    self->asking = false;
    if (self->pending > 0)
        return;
    if (self->failed || self->asked < self->count) {
        reported(self, core_failure(owner->module->core, NULL), NULL);
        return;
    }
    task *report = task_new(NULL, reported, self);
    report->decide = decide_games;
    queue_submit(owner->module, owner->id, report);
}

void games_make(queue *owner)
{
    const tournament *known = owner->known;
    uint32_t round = known ? record_round_without_games(known) : 0;
    if (owner->making_games || !round)
        return;
    size_t count = known->rounds[round - 1].count;
    maker *self = os_alloc(sizeof *self + count * sizeof *self->slots);
    self->queue = owner;
    self->tournament = tournament_hold(known);
    self->round = round;
    self->count = count;
    owner->making_games = true;
    ask_for_games(self);
}

/* ---- Stopping ---- */

static void stop_game(void *action, refusal refused, play_game *game)
{
    if (!refused.kind && play_info(game)->progress.phase != STORE_OVER)
        play_referee(game, action, NULL, NULL);
}

static const char *stopping_action(plb_result result)
{
    switch (result) {
    case PLB_RESULT_WHITE_WINS:
        return "{\"action\":\"adjudicate\",\"winner\":0}";
    case PLB_RESULT_BLACK_WINS:
        return "{\"action\":\"adjudicate\",\"winner\":1}";
    case PLB_RESULT_DRAW:
        return "{\"action\":\"adjudicate\"}";
    default:
        return "{\"action\":\"abort\"}";
    }
}

void games_stop_overruled(tournaments *module, const tournament *known)
{
    for (size_t i = 0; i < known->board_count; i++) {
        const tournament_board *board = &known->boards[i];
        if (board_must_stop(board))
            play_find(module->play, board->game, stop_game, (void *)stopping_action(board->result));
    }
}
