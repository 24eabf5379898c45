#include "uci/thinker.h"

#include <stdarg.h>

#include "os/system.h"

enum {
    LINE_SIZE = 256 + PLB_MAX_LINE_LENGTH * PLB_MOVE_SIZE
};

void uci_say(FILE *out, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(out, "%s\n", line);
    fflush(out);
}

/* The engine's clock stands still while it thinks in the opponent's time. */
static int64_t now(void *user)
{
    uci_thinker *thinker = user;
    return thinker->pondering ? 0 : os_steady_ms() - thinker->clock_start;
}

static bool should_stop(void *user)
{
    uci_thinker *thinker = user;
    return thinker->stopping || thinker->found_mate;
}

static void report(const plb_line *line, void *user)
{
    uci_thinker *thinker = user;
    char text[LINE_SIZE];
    plb_buffer out = plb_buffer_over(text, sizeof text);
    uci_put_info(&out, plb_game_position(thinker->game), line, os_steady_ms() - thinker->start,
                 thinker->chess960);
    uci_say(thinker->out, "%s", text);
    thinker->found_mate |= line->mate > 0 && (uint32_t)line->mate <= thinker->go.mate;
}

static void say_best_move(const uci_thinker *thinker, const plb_line *best)
{
    char text[LINE_SIZE] = " (none)";
    plb_position position = *plb_game_position(thinker->game);
    if (best->length > 0) {
        plb_buffer out = plb_buffer_over(text, sizeof text);
        uci_put_move(&out, &position, best->moves[0], thinker->chess960);
        plb_position_play_unchecked(&position, best->moves[0]);
        if (best->length > 1) {
            plb_buffer_puts(&out, " ponder");
            uci_put_move(&out, &position, best->moves[1], thinker->chess960);
        }
    }
    uci_say(thinker->out, "bestmove%s", text);
}

static void think(void *argument)
{
    uci_thinker *thinker = argument;
    plb_line best = { 0 };
    if (plb_player_choose(thinker->player, thinker->game, &thinker->go.search, &best, NULL)) {
        plb_outcome outcome = plb_position_outcome(plb_game_position(thinker->game));
        uci_say(thinker->out, "info depth 0 score %s 0",
                outcome.winner == PLB_NO_COLOR ? "cp" : "mate");
    }
    /* The protocol forbids an answer before it is asked for. */
    os_lock_acquire(thinker->lock);
    while (!thinker->stopping && (thinker->go.infinite || thinker->pondering))
        os_lock_wait(thinker->lock, -1);
    os_lock_release(thinker->lock);
    say_best_move(thinker, &best);
}

void uci_thinker_start(uci_thinker *thinker)
{
    plb_search *search = &thinker->go.search;
    search->now = now;
    search->stop = should_stop;
    search->report = report;
    search->user = thinker;
    thinker->clock_start = thinker->start = os_steady_ms();
    thinker->found_mate = false;
    thinker->stopping = false;
    thinker->pondering = thinker->go.ponder;
    thinker->thread = os_thread_start(think, thinker);
    if (!thinker->thread) {
        uci_say(thinker->out, "info string error: cannot start a thread, so the search is brief");
        thinker->stopping = true;
        think(thinker);
    }
}

static void wake(uci_thinker *thinker)
{
    os_lock_acquire(thinker->lock);
    os_lock_wake(thinker->lock);
    os_lock_release(thinker->lock);
}

void uci_thinker_ponder_hit(uci_thinker *thinker)
{
    if (!thinker->pondering)
        return;
    thinker->clock_start = os_steady_ms();
    thinker->pondering = false;
    wake(thinker);
}

void uci_thinker_finish(uci_thinker *thinker, bool at_once)
{
    if (!thinker->thread)
        return;
    if (at_once || thinker->go.infinite || thinker->pondering ||
        !uci_is_limited(&thinker->go.search, plb_game_turn(thinker->game))) {
        thinker->stopping = true;
        wake(thinker);
    }
    os_thread_join(thinker->thread);
    thinker->thread = NULL;
}
