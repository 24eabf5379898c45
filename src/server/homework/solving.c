/* A player's attempt at one exercise: their moves, the replies, and the help that they ask for. */
#include <stdio.h>
#include <stdlib.h>

#include "server/analysis/analysis.h"
#include "server/homework/exercise.h"
#include "server/homework/task.h"
#include "server/util/answers.h"

enum {
    TRIES_BEFORE_HELP = 2,
    MOST_WRONG = 99 /* more are not counted */
};

typedef struct {
    task task;
    homework_action action;
    char *move;
    store_attempt attempt;
    bool changed;

    /* For the worker. */
    exercise problem;
    exercise_place at;

    /* Where the chapter's author had the search's help, or "". */
    char searched_fen[PLB_FEN_SIZE];
} solving;

#define STALE refusal_of(REFUSED_NOT_NOW, "stale", "the exercise has moved on; read it again")

static store_attempt_key key_of(const solving *self)
{
    return (store_attempt_key){ self->task.found.number, self->action.exercise,
                                self->task.actor.id };
}

static refusal read_attempt(task *base, store *db)
{
    solving *self = (solving *)base;
    refusal refused = homework_task_find(base, db, false);
    if (refused.kind)
        return refused;
    int64_t number = self->action.exercise;
    store_load_exercises(db, base->found.number, number, number, &base->texts);
    store_load_attempt(db, key_of(self), &self->attempt);
    return base->texts.length
               ? NO_REFUSAL
               : refusal_of(REFUSED_NOT_FOUND, "not_found", "there is no such exercise");
}

/* ---- The moves so far ---- */

/* Takes the next of an attempt's moves, or gives PLB_NO_MOVE after the last. */
static plb_move take_move(const char **moves, const exercise_place *at)
{
    char uci[PLB_MOVE_SIZE];
    size_t length = strcspn(*moves, " ");
    snprintf(uci, sizeof uci, "%.*s", (int)length, *moves);
    *moves += length + ((*moves)[length] == ' ');
    plb_move move = PLB_NO_MOVE;
    if (strcmp(uci, "0000") == 0)
        return plb_position_null_move(&at->position);
    plb_position_parse_move(&at->position, uci, &move, NULL);
    return move;
}

/* Goes through at most `plies` of the attempt's moves, and gives the one after them. */
static plb_move replay(const solving *self, size_t plies, exercise_place *at)
{
    *at = exercise_start(&self->problem);
    const char *moves = plb_buffer_text(&self->attempt.moves);
    plb_move move;
    while ((move = take_move(&moves, at)) && at->ply < plies)
        exercise_play(at, move);
    return move;
}

static void record(solving *self, plb_move move)
{
    char uci[PLB_MOVE_SIZE];
    plb_position_uci(&self->at.position, move, uci, sizeof uci);
    plb_buffer_printf(&self->attempt.moves, "%s ", uci);
    exercise_play(&self->at, move);
    self->attempt.standing.finished |= exercise_is_over(&self->at);
    *self->attempt.hint = '\0';
}

static void reply(solving *self)
{
    if (!exercise_is_over(&self->at) && !exercise_is_solvers_turn(&self->at))
        record(self, exercise_next_move(&self->at));
}

static bool may_get_help(const solving *self)
{
    const store_standing *standing = &self->attempt.standing;
    return !exercise_is_over(&self->at) &&
           (standing->finished || standing->wrong >= TRIES_BEFORE_HELP);
}

/* ---- Actions ---- */

/* A wrong move counts once in its position, so a repeated request counts nothing. */
static void count_wrong(solving *self, plb_move move)
{
    char uci[PLB_MOVE_SIZE], entry[PLB_MOVE_SIZE + 24];
    plb_position_uci(&self->at.position, move, uci, sizeof uci);
    snprintf(entry, sizeof entry, " %zu:%s,", self->at.ply, uci);
    if (self->attempt.standing.finished ||
        strstr(plb_buffer_text(&self->attempt.wrong_moves), entry) ||
        self->attempt.standing.wrong >= MOST_WRONG)
        return;
    plb_buffer_puts(&self->attempt.wrong_moves, entry);
    self->attempt.standing.wrong++;
    self->changed = true;
}

static refusal try_move(solving *self, plb_json_writer *out)
{
    exercise_place then;
    plb_move move, played = replay(self, (size_t)self->action.ply, &then);
    if (then.ply != (size_t)self->action.ply || !exercise_is_solvers_turn(&then) ||
        exercise_is_over(&then))
        return STALE;
    if (plb_position_parse_move(&then.position, self->move, &move, &self->task.error) != PLB_OK)
        return analysis_refusal(&self->task.error);
    if (played && played != move)
        return STALE;

    if (!played && !exercise_accepts(&then, move)) {
        count_wrong(self, move);
        exercise_put_step(out, "mistake", &then, move, false);
    } else if (!played) {
        record(self, move);
        reply(self);
        self->changed = true;
    }
    return NO_REFUSAL;
}

static refusal give_help(solving *self)
{
    store_attempt *attempt = &self->attempt;
    if (exercise_is_over(&self->at))
        return NO_REFUSAL;
    if (self->at.ply != (size_t)self->action.ply)
        return STALE;
    if (!may_get_help(self))
        return refusal_of(REFUSED_NOT_NOW, "state", "help comes after two different wrong moves");

    self->changed = true;
    if (!attempt->standing.finished)
        attempt->standing.help = self->action.kind == HOMEWORK_HINT ? STORE_HINTED : STORE_SHOWN;
    if (self->action.kind == HOMEWORK_HINT) {
        plb_position_uci(&self->at.position, exercise_next_move(&self->at), attempt->hint,
                         sizeof attempt->hint);
        return NO_REFUSAL;
    }
    for (plb_move move; !exercise_is_over(&self->at) && (move = exercise_next_move(&self->at));)
        record(self, move);
    attempt->standing.finished = true;
    return NO_REFUSAL;
}

static refusal restart(solving *self)
{
    if (!self->attempt.standing.finished)
        return refusal_of(REFUSED_NOT_NOW, "state", "only a finished exercise can be restarted");
    plb_buffer_clear(&self->attempt.moves);
    *self->attempt.hint = '\0';
    self->at = exercise_start(&self->problem);
    reply(self);
    self->changed = true;
    return NO_REFUSAL;
}

static refusal act(solving *self, plb_json_writer *out)
{
    switch (self->action.kind) {
    case HOMEWORK_LOOK:
        return NO_REFUSAL;
    case HOMEWORK_MOVE:
        return try_move(self, out);
    case HOMEWORK_RESTART:
        return restart(self);
    default:
        return give_help(self);
    }
}

/* ---- The answer ---- */

static void put_attempt(plb_json_writer *out, const solving *self)
{
    store_standing standing = self->attempt.standing;
    standing.version += self->changed;
    exercise_put_task(out, &self->problem);
    homework_put_standing(out, standing);
    bool over = exercise_is_over(&self->at);
    plb_json_put_bool(out, "over", over);
    plb_json_put_bool(out, "can_get_help", may_get_help(self));
    json_put_text_or_null(out, "hint", self->attempt.hint);

    exercise_place at = exercise_start(&self->problem);
    const char *moves = plb_buffer_text(&self->attempt.moves);
    plb_json_open_array(out, "steps");
    plb_move move = PLB_NO_MOVE;
    do
        exercise_put_step(out, NULL, &at, move, !over);
    while ((move = take_move(&moves, &at)));
    plb_json_close(out);
    answer_legal(out, &at.position);
}

static refusal judge(task *base)
{
    solving *self = (solving *)base;
    const char *name = base->texts.data, *pgn = name + strlen(name) + 1;
    if (exercise_read(&self->problem, pgn, base->module->variants, &base->error) != PLB_OK)
        return homework_task_unreadable(base);
    replay(self, SIZE_MAX, &self->at);
    reply(self); /* the other side may begin */

    /* Only whoever gave the homework can have chosen the position. */
    bool acts = self->action.kind != HOMEWORK_LOOK;
    *self->searched_fen = '\0';
    if (acts && exercise_may_search(&self->at) && strcmp(base->found.owner, base->actor.id) == 0)
        plb_position_fen(&self->at.position, self->searched_fen, sizeof self->searched_fen);

    plb_json_writer *out = homework_task_answer(base);
    self->changed = false;
    refusal refused = act(self, out);
    plb_json_put_integer(out, "number", self->action.exercise);
    plb_json_put_string(out, "name", name);
    put_attempt(out, self);
    plb_game_free(self->problem.game);
    base->settled = !self->changed && !*self->searched_fen;
    return refused;
}

static refusal save_attempt(task *base, store *db)
{
    solving *self = (solving *)base;
    refusal refused = *self->searched_fen
                          ? analysis_check_position(db, base->actor.id, self->searched_fen)
                          : NO_REFUSAL;
    if (refused.kind || !self->changed)
        return refused;
    refused = homework_task_find(base, db, false);
    base->outdated = !refused.kind && !store_save_attempt(db, key_of(self), &self->attempt);
    return refused;
}

static void release(task *base)
{
    solving *self = (solving *)base;
    plb_buffer_free(&self->attempt.moves);
    plb_buffer_free(&self->attempt.wrong_moves);
    free(self->move);
}

void homework_act(homework *self, homework_caller caller, const char *id, homework_action action)
{
    static const task_steps steps = { read_attempt, judge, save_attempt, .release = release };
    solving *job = homework_task_new(sizeof *job, &steps, self, caller, id);
    job->action = action;
    job->move = action.kind == HOMEWORK_MOVE ? os_copy_text(action.move) : NULL;
    homework_task_start(&job->task, NO_REFUSAL);
}
