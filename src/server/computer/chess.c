/* The computer in chess: its moves, its use of the clock, and its answers to offers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/system.h"
#include "server/computer/internal.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"
#include "uci/players.h"

enum {
    USUAL_LEVEL = 3,

    LONGEST_SEARCH_MS = 1500,
    EXPECTED_MOVES = 40,
    RESERVE_MS = 1000, /* stays on the clock, for waiting in a pool and for the store */
    LATE_MS = 3000,    /* how long past its time a host's engine is waited for, clock allowing */

    /* A draw is welcome when it is a pawn worse or, late in the game, no better. It is judged at
     * full strength, since the low levels misjudge by more than that. */
    APPRAISAL_NODES = 30000,
    WORSE = -100,
    NO_BETTER = 25,
    LATE_PLY = 60
};

/* ---- What the match says ---- */

typedef struct {
    bool draw_offered, takeback_asked; /* by the opponent */
    bool may_claim;
    int64_t bonus; /* what each move adds to the clock; only in a full view */
} situation;

static bool is_other_seat(plb_json value, int seat)
{
    int64_t number = 0;
    return plb_json_integer(value, 0, 1, &number) && number != seat;
}

static situation read_situation(const plb_match *match, int seat, plb_view_detail detail)
{
    plb_json view;
    char *text = json_copy_view(match, detail, &view);
    situation now = {
        .draw_offered = is_other_seat(plb_json_get(view, "draw_offer"), seat),
        .takeback_asked = is_other_seat(plb_json_get(view, "takeback_offer"), seat),
        .may_claim = plb_match_turn(match) == seat &&
                     plb_json_next(plb_json_get(view, "claimable"), NULL, &(plb_json){ 0 }),
    };
    plb_json clock = { 0 };
    for (int i = 0; i <= seat; i++)
        plb_json_next(plb_json_get(view, "clock"), NULL, &clock);
    plb_json_integer(plb_json_get(clock, "increment"), 1, INT32_MAX, &now.bonus);
    plb_json_integer(plb_json_get(clock, "delay"), 1, INT32_MAX, &now.bonus);
    free(text);
    return now;
}

static bool must_answer(const plb_match *match, int seat)
{
    situation now = read_situation(match, seat, PLB_VIEW_BRIEF);
    return now.draw_offered || now.takeback_asked;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t time_left(const computer_turn *turn)
{
    int64_t left = plb_match_time_left(play_match(turn->game), turn->seat, play_time(turn->game));
    return left == PLB_NO_TIME ? INT32_MAX : left;
}

static int64_t search_time(int64_t left, int64_t bonus)
{
    int64_t spare = left - least(left / 2, RESERVE_MS);
    return least(1 + least(spare / EXPECTED_MOVES + bonus / 2, spare / 8), LONGEST_SEARCH_MS);
}

/* ---- Searching, on a pool's thread ---- */

typedef struct {
    pool_job job;
    struct turn_search *waiter; /* NULL once nobody waits for it */
    plb_game *game;
    chess_engine *engine; /* NULL for a level below the top */
    uint32_t level;
    uint64_t seed;
    bool to_move, appraise;

    plb_status status;
    plb_error error;
    plb_line best;
    int32_t prospects; /* the computer's, in centipawns */
} search_job;

static bool should_yield(void *job)
{
    return pool_should_yield(job);
}

/* For searches that are short, and that are limited by their work alone. */
static plb_line search_briefly(const search_job *self, uint32_t level, uint64_t nodes)
{
    plb_player *player = NULL;
    plb_line best = { 0 };
    plb_engine_options options = {
        .size = sizeof options, .level = level, .memory = 1, .seed = self->seed
    };
    plb_search search = { .size = sizeof search, .nodes = nodes };
    if (plb_engine_new(&player, &options, NULL) != PLB_OK)
        os_out_of_memory();
    plb_player_choose(player, self->game, &search, &best, NULL);
    plb_player_free(player);
    return best;
}

static void run_search(pool_job *job, void **kept)
{
    search_job *self = (search_job *)job;
    if (self->appraise) {
        int32_t score = search_briefly(self, PLB_TOP_LEVEL, APPRAISAL_NODES).centipawns;
        self->prospects = self->to_move ? score : -score;
    }
    plb_search search = { .size = sizeof search,
                          .move_time = job->allowance,
                          .now = uci_steady_now,
                          .stop = should_yield,
                          .user = job };
    if (self->engine)
        self->status =
            chess_engine_search(self->engine, kept, self->game, &search, &self->best, &self->error);
    else if (self->to_move)
        self->best = search_briefly(self, self->level, 0);
}

/* ---- Waiting for a search ---- */

typedef struct turn_search {
    computer_turn *turn;
    search_job *search; /* NULL once it is done */
    core_timer *overdue;
    plb_move move;
    bool appraised;
    int32_t prospects;
} turn_search;

static void submit(turn_search *self, chess_engine *engine);

static void abandon_search(turn_search *self)
{
    if (self->overdue)
        core_timer_free(self->overdue);
    if (self->search) {
        self->search->waiter = NULL;
        pool_cancel(&self->search->job);
    }
    self->overdue = NULL;
    self->search = NULL;
}

static void stand_in(turn_search *self, const char *cause)
{
    engines *all = self->turn->computer->engines;
    char task[32];
    snprintf(task, sizeof task, "game %s", play_info(self->turn->game)->id);
    engines_report_failure(all, self->search->engine, task, cause);
    abandon_search(self);
    self->turn->reason = "engine_failed";
    submit(self, engines_top(all));
}

static void on_overdue(void *context)
{
    turn_search *self = context;
    chess_engine_rest(self->search->engine);
    stand_in(self, "its move did not come in time");
}

static void search_done(pool_job *job)
{
    search_job *search = (search_job *)job;
    turn_search *self = search->waiter;
    if (self && search->status != PLB_OK && search->engine->command) {
        stand_in(self, search->error.message);
    } else if (self) {
        abandon_search(self);
        self->move = search->best.length > 0 ? search->best.moves[0] : PLB_NO_MOVE;
        self->appraised = search->appraise;
        self->prospects = search->prospects;
        computer_search_done(self->turn);
    }
    plb_game_free(search->game);
    free(search);
}

static void submit(turn_search *self, chess_engine *engine)
{
    const computer_turn *turn = self->turn;
    const plb_match *match = play_match(turn->game);
    situation now = read_situation(match, turn->seat, PLB_VIEW_FULL);
    int64_t left = time_left(turn);
    pool *quick = engines_quick_pool(turn->computer->engines);
    search_job *search = self->search = os_alloc(sizeof *search);
    search->job.run = run_search;
    search->job.done = search_done;
    search->job.allowance = search_time(left, now.bonus);
    search->waiter = self;
    search->engine = engine;
    search->level =
        (uint32_t)least(play_info(turn->game)->seats[turn->seat].computer, PLB_TOP_LEVEL);
    search->seed = os_random_number();
    search->to_move = plb_match_turn(match) == turn->seat;
    search->appraise = now.draw_offered || now.may_claim;
    if (plb_match_chess_game(match, &search->game, NULL) != PLB_OK)
        os_out_of_memory();
    if (engine && engine->command) {
        int64_t ms = search->job.allowance + least(LATE_MS, left / 8);
        self->overdue = core_timer_new(turn->computer->core, on_overdue, self);
        core_timer_set(self->overdue, ms);
    }
    pool_submit(engine ? engine->pool : quick, &search->job);
}

static bool accepts_game(const chess_engine *engine, const plb_match *match)
{
    plb_game *game = NULL;
    plb_position start;
    if (plb_match_chess_game(match, &game, NULL) != PLB_OK)
        os_out_of_memory();
    plb_game_position_at(game, PLB_ROOT, &start);
    bool accepts = chess_engine_accepts(engine, &start);
    plb_game_free(game);
    return accepts;
}

static chess_engine *engine_for(computer_turn *turn)
{
    const store_seat *seat = &play_info(turn->game)->seats[turn->seat];
    const plb_match *match = play_match(turn->game);
    engines *all = turn->computer->engines;
    if (seat->computer < PLB_TOP_LEVEL || plb_match_turn(match) != turn->seat)
        return NULL;
    if (!*seat->label)
        return engines_top(all);
    chess_engine *named = engines_named(all, seat->label);
    if (!named || !accepts_game(named, match))
        turn->reason = "engine_missing";
    else if (chess_engine_is_resting(named))
        turn->reason = "engine_failed";
    return turn->reason ? engines_top(all) : named;
}

static void begin(computer_turn *turn)
{
    turn->pause = least(turn->computer->options.pause, time_left(turn) / 200);
    if (read_situation(play_match(turn->game), turn->seat, PLB_VIEW_BRIEF).takeback_asked)
        return;
    turn_search *self = turn->search = os_alloc(sizeof *self);
    self->turn = turn;
    submit(self, engine_for(turn));
}

static void cancel(void *self)
{
    abandon_search(self);
    free(self);
}

/* ---- Acting ---- */

/* NULL if the search does not fit the game as it is now. */
static const char *choose_action(const computer_turn *turn)
{
    const turn_search *self = turn->search;
    const plb_match *match = play_match(turn->game);
    situation now = read_situation(match, turn->seat, PLB_VIEW_BRIEF);
    if (now.takeback_asked)
        return "accept_takeback";
    if (!self || (now.draw_offered && !self->appraised))
        return NULL;
    int32_t enough = plb_match_ply(match) >= LATE_PLY ? NO_BETTER : WORSE;
    if (now.draw_offered && self->prospects <= enough &&
        play_would_accept(turn->game, turn->seat, "{\"action\":\"accept_draw\"}"))
        return "accept_draw";
    if (now.may_claim && self->prospects <= 0)
        return "claim_draw";
    if (plb_match_turn(match) != turn->seat)
        return now.draw_offered ? "decline_draw" : NULL;
    plb_position trial = *plb_match_chess_position(match);
    return plb_position_play(&trial, self->move, NULL) == PLB_OK ? "move" : NULL;
}

static bool conclude(computer_turn *turn, plb_json_writer *action)
{
    const char *name = choose_action(turn);
    if (!name)
        return false;
    plb_json_put_string(action, "action", name);
    if (strcmp(name, "move") == 0) {
        char text[PLB_MOVE_SIZE];
        plb_position_uci(plb_match_chess_position(play_match(turn->game)),
                         ((turn_search *)turn->search)->move, text, sizeof text);
        plb_json_put_string(action, "move", text);
    }
    return true;
}

static const char *find_engine(const computer *owner, plb_json name, plb_json options,
                               plb_error *error)
{
    char text[STORE_NAME_SIZE];
    plb_json_string(name, text, sizeof text);
    chess_engine *engine = engines_named(owner->engines, text);
    if (!engine) {
        plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0, "this server has no engine called \"%s\"",
                      text);
        return NULL;
    }
    plb_json variant = plb_json_get(options, "variant");
    plb_json_string(variant, text, sizeof text);

    const plb_rules *rules =
        chess_find_rules(owner->options.variants, variant.text ? text : "standard");
    if (rules && !plb_json_get(options, "definition").text && chess_engine_plays(engine, rules))
        return engine->name;
    plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0, reason_engine_lacks_variant, engine->name);
    return NULL;
}

const computer_opponent chess_opponent = { .game = "chess",
                                           .levels = PLB_TOP_LEVEL,
                                           .usual_level = USUAL_LEVEL,
                                           .must_answer = must_answer,
                                           .begin = begin,
                                           .conclude = conclude,
                                           .cancel = cancel,
                                           .find_engine = find_engine };
