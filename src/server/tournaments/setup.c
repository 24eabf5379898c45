/* A tournament's settings, which have one form in requests, events and answers. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "server/tournaments/record.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"

enum {
    LONGEST_WAIT = 86400, /* seconds */
    MOST_MINUTES = 1440
};

static const char *const seedings[] = { "rating", "entry", NULL };
static const char *const knockout_draws[] = { "replay", "higher-seed", "black", NULL };
static const char *const outcomes[] = { "win", "draw", "loss", "absence", "bye", NULL };

/* ---- Reading ---- */

typedef struct {
    plb_json given;
    plb_error *error;
} reader;

static bool wrong(reader from, const char *key, const char *kind)
{
    plb_error_set(from.error, PLB_ERR_ARGUMENT, 0, 0, "\"%s\" must be %s", key, kind);
    return false;
}

static bool read_flag(reader from, const char *key, bool *truth)
{
    plb_json value = plb_json_get(from.given, key);
    if (value.text)
        *truth = plb_json_is_true(value);
    return !value.text || plb_json_type_of(value) == PLB_JSON_BOOL ||
           wrong(from, key, "true or false");
}

static bool read_number(reader from, const char *key, int64_t least, int64_t most, int64_t *number)
{
    plb_json value = plb_json_get(from.given, key);
    if (!value.text || plb_json_integer(value, least, most, number))
        return true;
    plb_error_set(from.error, PLB_ERR_ARGUMENT, 0, 0,
                  "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, key, least, most);
    return false;
}

static bool read_word(reader from, const char *key, const char *const *words, int *chosen)
{
    plb_json value = plb_json_get(from.given, key);
    char choice[128];
    plb_buffer listed = plb_buffer_over(choice, sizeof choice);
    for (int i = 0; value.text && words[i]; i++) {
        if (plb_json_is(value, words[i])) {
            *chosen = i;
            return true;
        }
        plb_buffer_printf(&listed, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    return !value.text || wrong(from, key, choice);
}

static bool read_choices(reader from, tournament_settings *setup)
{
    const char *systems[PLB_ARENA + 1] = { NULL };
    for (int i = 0; i < PLB_ARENA; i++)
        systems[i] = plb_tournament_system_name((plb_tournament_system)(i + 1));
    int system = (int)setup->system - 1, draw = (int)setup->knockout_draw - 1;
    int seeding = setup->seed_as_entered;
    bool sound = read_word(from, "system", systems, &system) &&
                 read_word(from, "knockout_draw", knockout_draws, &draw) &&
                 read_word(from, "seeding", seedings, &seeding);
    setup->system = (plb_tournament_system)(system + 1);
    setup->knockout_draw = (plb_knockout_draw)(draw + 1);
    setup->seed_as_entered = seeding;
    return sound;
}

static bool read_name(reader from, char name[TOURNAMENT_NAME_SIZE])
{
    plb_json value = plb_json_get(from.given, "name");
    char *text = json_copy_string(value);
    bool clean = !text || store_clean_text(text, STORE_TOURNAMENT_NAME_LENGTH,
                                           "a tournament's name", name, from.error);
    bool is_text = text || !value.text;
    free(text);
    return clean && ((is_text && *name) || wrong(from, "name", "a string that is not empty"));
}

static bool read_texts(reader from, tournament_settings *setup)
{
    plb_json game = plb_json_get(from.given, "game"), options = plb_json_get(from.given, "options");
    plb_json tiebreaks = plb_json_get(from.given, "tiebreaks");
    if (game.text && !plb_json_short_string(game, setup->game, sizeof setup->game))
        return wrong(from, "game", "the name of a game");
    if (options.text && plb_json_type_of(options) != PLB_JSON_OBJECT)
        return wrong(from, "options", "an object");
    if (tiebreaks.text && plb_json_type_of(tiebreaks) != PLB_JSON_STRING)
        return wrong(from, "tiebreaks", "a string, such as \"BH/C1,BH,SB\"");
    if (options.text) {
        free(setup->options);
        setup->options = json_copy_raw(options);
    }
    if (tiebreaks.text) {
        free(setup->tiebreaks);
        setup->tiebreaks = json_copy_string(tiebreaks);
    }
    return read_name(from, setup->name);
}

static bool read_scoring(reader from, plb_scoring *scoring)
{
    plb_json given = plb_json_get(from.given, "scoring");
    if (!given.text)
        return true;
    double *points[] = { &scoring->win, &scoring->draw, &scoring->loss, &scoring->absence,
                         &scoring->bye };
    bool sound = plb_json_type_of(given) == PLB_JSON_OBJECT &&
                 !plb_json_unknown_key(given, outcomes, NULL).text;
    for (size_t i = 0; sound && i < PLB_COUNT(points); i++) {
        plb_json value = plb_json_get(given, outcomes[i]);
        sound = !value.text || plb_json_type_of(value) == PLB_JSON_NUMBER;
        if (sound && value.text)
            *points[i] = strtod(value.text, NULL);
        else if (points[i] == &scoring->bye)
            scoring->bye = scoring->win;
    }
    return sound ||
           wrong(from, "scoring", "an object of numbers: win, draw, loss, absence and bye");
}

static bool read_allowed(reader from, unsigned *forbids)
{
    plb_json names = plb_json_get(from.given, "allow");
    return !names.text || play_read_allowed(names, forbids) ||
           wrong(from, "allow", "a list of any of abort, takeback and time");
}

static bool read_rounds(reader from, tournament_settings *setup)
{
    int64_t ignored;
    return setup->system == PLB_SWISS
               ? read_number(from, "rounds", 1, TOURNAMENT_MAX_SWISS_ROUNDS, &setup->rounds)
               : read_number(from, "rounds", 0, PLB_MAX_ROUNDS, &ignored);
}

static void set_defaults(tournament_settings *setup, bool arena)
{
    *setup = (tournament_settings){
        .system = setup->system ? setup->system : PLB_SWISS,
        .rounds = setup->rounds,
        .minutes = 30,
        .game = "chess",
        .options = os_copy_text("{}"),
        .pause = arena ? 5 : 30,
        .no_show = arena ? 60 : 0,
        .forbids = STORE_NO_ABORTS | STORE_NO_TAKEBACKS | STORE_NO_TIME_GIFTS,
        .scoring = { .win = 1, .draw = 0.5, .bye = 1 },
        .knockout_draw = PLB_KNOCKOUT_REPLAY,
    };
}

bool setup_read(tournament_settings *setup, plb_json given, plb_error *error)
{
    reader from = { given, error };
    if (!*setup->name)
        set_defaults(setup, plb_json_is(plb_json_get(given, "system"), "arena"));
    return read_texts(from, setup) && read_choices(from, setup) && read_rounds(from, setup) &&
           read_number(from, "minutes", 1, MOST_MINUTES, &setup->minutes) &&
           read_number(from, "pause", 0, LONGEST_WAIT, &setup->pause) &&
           read_number(from, "no_show", 0, LONGEST_WAIT, &setup->no_show) &&
           read_flag(from, "rated", &setup->rated) && read_flag(from, "open", &setup->open) &&
           read_flag(from, "real", &setup->real) && read_flag(from, "auto", &setup->automatic) &&
           read_allowed(from, &setup->forbids) && read_scoring(from, &setup->scoring);
}

/* ---- Judging ---- */

/* A pairing's White takes seat 0, which has the side to move. */
static bool black_begins(const plb_match *match)
{
    char *text = play_copy_options(match);
    plb_json options = { 0 };
    plb_json_parse(&options, text, strlen(text), NULL);
    char *fen = json_copy_string(plb_json_get(options, "fen"));
    bool begins = fen && chess_white_seat(fen) != 0;
    free(fen);
    free(text);
    return begins;
}

static refusal check_game(const tournament_settings *setup, const play *games, plb_error *error)
{
    const plb_match_game *kind = play_kind_named(games, setup->game);
    plb_match *match = NULL;
    if (!kind) {
        plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0, "there is no game called \"%s\"", setup->game);
        return refusal_malformed(error->message);
    }
    if (plb_match_new(&match, kind, setup->options, 0, error) != PLB_OK)
        return refusal_of(REFUSED_MALFORMED, "bad_option", error->message);
    const char *fault = NULL;
    if (plb_match_seats(match) != 2)
        fault = "a tournament's game must have two seats";
    else if (black_begins(match))
        fault = "a tournament's game must start with White to move";
    plb_match_free(match);
    return fault ? refusal_of(REFUSED_MALFORMED, "bad_option", fault) : NO_REFUSAL;
}

refusal setup_check(tournament_settings *setup, const play *games, plb_error *error)
{
    if (setup->system == PLB_SWISS &&
        (setup->rounds < 1 || setup->rounds > TOURNAMENT_MAX_SWISS_ROUNDS))
        return refusal_malformed("a Swiss needs \"rounds\", a whole number from 1 to 99");
    if (setup->rated && !(setup->forbids & STORE_NO_TAKEBACKS))
        return refusal_malformed(reason_rated_takebacks);
    plb_tournament_options options = setup_for_library(setup);
    plb_tournament *trial = NULL;
    if (plb_tournament_new(&trial, &options, error) != PLB_OK)
        return refusal_malformed(error->message);
    plb_tournament_free(trial);
    refusal refused = check_game(setup, games, error);
    if (refused.kind)
        return refused;
    refused = ratings_check_game(games, setup->game, setup->options, setup->variant, error);
    if (refused.kind)
        *setup->variant = '\0';
    return setup->rated ? refused : NO_REFUSAL;
}

const char *setup_fixed_difference(const tournament_settings *a, const tournament_settings *b)
{
    const plb_scoring *x = &a->scoring, *y = &b->scoring;
    bool same_scoring = x->win == y->win && x->draw == y->draw && x->loss == y->loss &&
                        x->absence == y->absence && x->bye == y->bye;
    const struct {
        const char *name;
        bool same;
    } fixed[] = {
        { "system", a->system == b->system },
        { "game", strcmp(a->game, b->game) == 0 },
        { "options", strcmp(a->options, b->options) == 0 },
        { "rated", a->rated == b->rated },
        { "scoring", same_scoring },
        { "seeding", a->seed_as_entered == b->seed_as_entered },
        { "knockout_draw", a->knockout_draw == b->knockout_draw },
    };
    for (size_t i = 0; i < PLB_COUNT(fixed); i++) {
        if (!fixed[i].same)
            return fixed[i].name;
    }
    return NULL;
}

/* ---- Writing ---- */

void setup_put_plain(plb_json_writer *out, const tournament_settings *setup)
{
    plb_json_put_string(out, "name", setup->name);
    plb_json_put_string(out, "system", plb_tournament_system_name(setup->system));
    plb_json_put_integer(out, "minutes", setup->minutes);
    plb_json_put_string(out, "game", setup->game);
    plb_json_put_raw(out, "options", setup->options, strlen(setup->options));
    plb_json_put_bool(out, "rated", setup->rated);
    plb_json_put_bool(out, "open", setup->open);
    plb_json_put_bool(out, "real", setup->real);
    plb_json_put_bool(out, "auto", setup->automatic);
    plb_json_put_integer(out, "pause", setup->pause);
    plb_json_put_integer(out, "no_show", setup->no_show);
    play_put_allowed(out, "allow", setup->forbids);
    plb_json_put_string(out, "seeding", seedings[setup->seed_as_entered]);
    plb_json_put_string(out, "knockout_draw", knockout_draws[setup->knockout_draw - 1]);
}

void tournament_put_points(plb_json_writer *out, const char *key, double points)
{
    if (points == floor(points) && fabs(points) < 1e9)
        plb_json_put_integer(out, key, (int64_t)points);
    else
        plb_json_put_rounded(out, key, points, 10);
}

void setup_put_scoring(plb_json_writer *out, const plb_scoring *scoring)
{
    const double points[] = { scoring->win, scoring->draw, scoring->loss, scoring->absence,
                              scoring->bye };
    plb_json_open_object(out, "scoring");
    for (size_t i = 0; i < PLB_COUNT(points); i++)
        tournament_put_points(out, outcomes[i], points[i]);
    plb_json_close(out);
}

void setup_put(plb_json_writer *out, const tournament_settings *setup)
{
    setup_put_plain(out, setup);
    setup_put_scoring(out, &setup->scoring);
    plb_json_put_integer(out, "rounds", setup->rounds);
    plb_json_put_string(out, "tiebreaks", setup->tiebreaks);
    plb_json_put_string(out, "variant", setup->variant);
}

/* The module does the seeding, as the library's would go by names, which can change. */
plb_tournament_options setup_for_library(const tournament_settings *setup)
{
    return (plb_tournament_options){ .size = sizeof(plb_tournament_options),
                                     .name = setup->name,
                                     .system = setup->system,
                                     .rounds = (uint32_t)setup->rounds,
                                     .scoring = &setup->scoring,
                                     .tiebreaks = setup->tiebreaks,
                                     .seed_as_entered = true,
                                     .knockout_draw = setup->knockout_draw };
}

void setup_copy(tournament_settings *copy, const tournament_settings *setup)
{
    *copy = *setup;
    copy->options = setup->options ? os_copy_text(setup->options) : NULL;
    copy->tiebreaks = setup->tiebreaks ? os_copy_text(setup->tiebreaks) : NULL;
}

void setup_clear(tournament_settings *setup)
{
    free(setup->options);
    free(setup->tiebreaks);
    *setup = (tournament_settings){ 0 };
}
