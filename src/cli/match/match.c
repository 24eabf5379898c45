/* plyboard match */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "cli/chess/rules.h"
#include "cli/chess/text.h"
#include "cli/match/series.h"
#include "os/file.h"
#include "os/input.h"
#include "os/thread.h"
#include "uci/players.h"

enum {
    MOST_GAMES = 100000,
    MOST_JOBS = 256,
    NAME_SIZE = 128,
    SIGNAL_WAIT_MS = 20,
    INTERRUPTED = 130 /* the exit status, as shells give it after Ctrl-C */
};

typedef struct {
    const cli_args *args;
    series_settings settings;
    long long games, jobs, plies, seed, timeout_ms;
    char names[2][NAME_SIZE]; /* as --names gives them */
    FILE *pgn;

    os_lock *lock; /* guards the rest, and the output */
    series_openings *openings;
    long long started, finished;
    series_score score;
    plb_error failure;
} match;

/* One thread, with its own copy of each player. */
typedef struct {
    match *shared;
    plb_player *players[2];
    os_thread *thread;
} worker;

static plb_status write_pgn(const match *m, plb_game *game, long long index, plb_error *error)
{
    char round[24];
    snprintf(round, sizeof round, "%lld", index + 1);
    if (plb_game_set_tag(game, "Event", "Plyboard match", error) || cli_date_game(game, error) ||
        plb_game_set_tag(game, "Round", round, error))
        return error->code;
    char *text = cli_game_text(game, plb_game_pgn);
    if (!text)
        return plb_fail_memory(error);
    bool written = fputs(text, m->pgn) >= 0 && fflush(m->pgn) == 0;
    free(text);
    return written ? PLB_OK
                   : plb_fail(error, PLB_ERR_IO, "%.150s: %s", cli_value(m->args, "pgn"),
                              strerror(errno));
}

/* The first player has White in the games with even indexes. */
static void count_game(match *m, long long index, const series_result *result)
{
    series_score *score = &m->score;
    int white = (int)(index % 2);
    int half_points = result->winner == PLB_NO_COLOR ? 1 : result->winner == white ? 2 : 0;
    score->by_half_points[half_points]++;
    score->pairs[index / 2].games++;
    score->pairs[index / 2].half_points += half_points;
    m->finished++;
    if (result->ending != SERIES_PLAYED) {
        size_t *faults = result->ending == SERIES_TIME ? score->time_losses : score->forfeits;
        faults[result->at_fault != white]++;
    }
    cli_note("Game %lld of %lld: %s - %s %s, %s%s%s", index + 1, m->games, score->names[white],
             score->names[!white], cli_result(result->winner), result->reason,
             result->ending == SERIES_FORFEIT ? ": " : "",
             result->ending == SERIES_FORFEIT ? result->forfeit.message : "");
}

/* Needs the lock, and gives it up during the game. */
static plb_status play_game(worker *w, long long index, plb_game **game, plb_error *error)
{
    match *m = w->shared;
    const series_opening *opening = NULL;
    plb_status status = series_opening_at(m->openings, (size_t)index / 2, &opening, error);
    if (status != PLB_OK)
        return status;
    int white = (int)(index % 2);
    plb_player *players[2] = { w->players[white], w->players[!white] };
    const char *names[2] = { m->score.names[white], m->score.names[!white] };
    series_result result;
    os_lock_release(m->lock);
    status = series_play(&m->settings, opening, players, names, game, &result, error);
    os_lock_acquire(m->lock);

    /* Ctrl-C also ends external engines, perhaps a moment before it is seen here. */
    if (status == PLB_OK && result.ending == SERIES_FORFEIT)
        os_lock_wait(m->lock, SIGNAL_WAIT_MS);
    if (os_input_is_interrupted())
        return PLB_OK;
    if (status != PLB_OK)
        return status;
    count_game(m, index, &result);
    return m->pgn ? write_pgn(m, *game, index, error) : PLB_OK;
}

static void play_games(void *argument)
{
    worker *w = argument;
    match *m = w->shared;
    os_lock_acquire(m->lock);
    while (m->started < m->games && m->failure.code == PLB_OK && !os_input_is_interrupted()) {
        plb_game *game = NULL;
        plb_error error;
        if (play_game(w, m->started++, &game, &error) != PLB_OK)
            m->failure = error;
        plb_game_free(game);
    }
    os_lock_release(m->lock);
}

static int seat_players(match *m, worker *w)
{
    w->shared = m;
    for (int i = 0; i < 2; i++) {
        uci_player_options options = { .seed = 2 * (uint64_t)m->seed + (uint64_t)i,
                                       .timeout_ms = (int)m->timeout_ms };
        plb_error error;
        if (uci_player_open(&w->players[i], m->args->operands[i], options, &error) != PLB_OK)
            return error.code == PLB_ERR_IO ? cli_refuse(NULL, &error, cli_flag(m->args, "json"))
                                            : cli_usage(m->args, "%s", error.message);
        m->score.names[i] = m->names[i][0] ? m->names[i] : plb_player_name(w->players[i]);
    }
    return CLI_DONE;
}

static int play_and_report(match *m, worker *workers)
{
    const char *path = cli_value(m->args, "pgn");
    bool to_output = path && strcmp(path, "-") == 0;
    if (path && !(m->pgn = to_output ? stdout : os_open_to_append(path)))
        return cli_fail("%s: %s", path, strerror(errno));
    os_input_catch_interrupt();
    /* A thread that cannot start leaves its games to the others. */
    for (int i = 1; i < m->jobs; i++)
        workers[i].thread = os_thread_start(play_games, &workers[i]);
    play_games(&workers[0]);
    for (int i = 1; i < m->jobs; i++)
        os_thread_join(workers[i].thread);
    if (m->pgn && !to_output)
        fclose(m->pgn);
    if (m->failure.code != PLB_OK)
        return cli_refuse(NULL, &m->failure, cli_flag(m->args, "json"));
    if (m->finished < m->games)
        cli_warn("stopped after %lld of %lld games", m->finished, m->games);
    int status = series_report(&m->score, cli_flag(m->args, "json"));
    return status == CLI_DONE && m->finished < m->games ? INTERRUPTED : status;
}

static int hold_match(match *m)
{
    worker workers[MOST_JOBS] = { { .shared = m } };
    int status = CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < m->jobs; i++)
        status = seat_players(m, &workers[i]);
    if (status == CLI_DONE)
        status = series_openings_open(&m->openings, m->args, m->score.pair_count, (size_t)m->plies,
                                      (uint64_t)m->seed);
    if (status == CLI_DONE)
        status = play_and_report(m, workers);
    for (int i = 0; i < m->jobs; i++) {
        plb_player_free(workers[i].players[0]);
        plb_player_free(workers[i].players[1]);
    }
    return status;
}

static bool is_interrupted(void *unused)
{
    (void)unused;
    return os_input_is_interrupted();
}

static bool read_names(match *m)
{
    const char *text = cli_value(m->args, "names");
    const char *comma = text ? strchr(text, ',') : NULL;
    if (text && (!comma || strchr(comma + 1, ',') || strlen(text) >= NAME_SIZE)) {
        cli_usage(m->args, "--names takes two short names with a comma between, such as new,old");
        return false;
    }
    for (int i = 0; text && i < 2; i++, text = comma + 1 + strspn(comma + 1, " ")) {
        snprintf(m->names[i], NAME_SIZE, "%.*s", (int)strcspn(text, ","), text);
        plb_utf8_make_printable(m->names[i]);
    }
    return true;
}

static int read_settings(const cli_args *args, series_settings *settings)
{
    long long depth = 0;
    long long nodes = 0;
    long long move_time = 0;
    if (!cli_number(args, "depth", 1, 100, &depth) ||
        !cli_number(args, "nodes", 1, LLONG_MAX, &nodes) ||
        !cli_number(args, "move-time", 1, INT_MAX, &move_time))
        return CLI_USAGE;
    settings->limits = (plb_search){ .size = sizeof settings->limits,
                                     .depth = (uint32_t)depth,
                                     .nodes = (uint64_t)nodes,
                                     .move_time = move_time,
                                     .now = uci_steady_now,
                                     .stop = is_interrupted };
    settings->adjudicate = cli_flag(args, "adjudicate");
    settings->clock = cli_value(args, "clock");
    if (!settings->clock && (depth || nodes || move_time))
        return CLI_DONE;
    if (!settings->clock)
        settings->clock = "2+0.02";
    plb_clock clock;
    plb_error error;
    if (plb_clock_parse(&clock, settings->clock, &error) != PLB_OK)
        return cli_usage(args, "--clock: %s", error.message);
    if (plb_clock_remaining(&clock, 0, 0) == INT64_MAX ||
        plb_clock_remaining(&clock, 1, 0) == INT64_MAX)
        return cli_usage(args, "--clock must limit both sides");
    return CLI_DONE;
}

static int run(const cli_args *args)
{
    match m = { .args = args, .games = 20, .jobs = 1, .seed = 1, .timeout_ms = 10000 };
    m.plies = cli_flag(args, "fen") ? 0 : 8;
    if (args->operand_count != 2)
        return cli_usage(args, "name two players");
    if (!cli_number(args, "games", 1, MOST_GAMES, &m.games) ||
        !cli_number(args, "jobs", 1, MOST_JOBS, &m.jobs) ||
        !cli_number(args, "plies", 0, SERIES_LONGEST_OPENING, &m.plies) ||
        !cli_number(args, "seed", 0, LLONG_MAX, &m.seed) ||
        !cli_number(args, "patience", 1, 3600000, &m.timeout_ms) || !read_names(&m) ||
        read_settings(args, &m.settings) != CLI_DONE)
        return CLI_USAGE;
    m.jobs = m.jobs < m.games ? m.jobs : m.games;
    m.score.pair_count = (size_t)(m.games + 1) / 2;
    m.score.pairs = calloc(m.score.pair_count, sizeof *m.score.pairs);
    m.lock = os_lock_new();
    int status = m.score.pairs && m.lock ? hold_match(&m) : cli_fail("out of memory");
    os_lock_free(m.lock);
    series_openings_close(m.openings);
    free(m.score.pairs);
    return status;
}

const cli_command cli_match = {
    .name = "match",
    .operands = "A B",
    .summary = "Play two chess engines against each other",
    .details = "A player is a level from 1 to 8, or a UCI engine's command with any options:\n"
               "  plyboard match 8 'stockfish,UCI_LimitStrength=true,UCI_Elo=2500'\n"
               "Each opening is played twice, with the colours changed. The score is A's. Running\n"
               "out of time and forfeiting are losses. Ctrl-C prints the score so far. For SPRT,\n"
               "gauntlets and more than two players, use fastchess.",
    .options =
        (const cli_option[]){
            { "games", "N", "how many games (default: 20)" },
            { "names", "A,B", "what to call the players (default: their own names)" },
            { "clock", "CONTROL", "seconds, as in 60+1 (default: 2+0.02, if nothing else limits)" },
            { "move-time", "MS", "milliseconds for each move" },
            { "nodes", "N", "positions to search for each move" },
            { "depth", "N", "plies to search for each move" },
            { "openings", "FILE", "PGN, or a FEN or EPD a line (default: made up by the engine)" },
            { "plies", "N", "the length of an opening (default: 8, or 0 with --fen)" },
            { "seed", "N", "varies made-up openings and the levels' errors (default: 1)" },
            { "adjudicate", NULL, "end a game when both players agree that it is won or drawn" },
            { "jobs", "N", "play N games at once (default: 1)" },
            { "patience", "MS",
              "how late an engine may answer before it forfeits (default: 10000)" },
            { "pgn", "FILE", "add the games to this file" },
            { "json", NULL, "report the score as JSON" },
            CLI_LETTERS_OPTION,
            CLI_RULES_OPTIONS,
            { 0 },
        },
    .run = run,
};
