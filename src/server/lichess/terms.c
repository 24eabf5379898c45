/* Variants, speeds and endings, by the names that Lichess has for them. */
#include <plyboard/clock.h>
#include <string.h>

#include "server/lichess/internal.h"
#include "server/util/chess.h"

enum {
    DAY_MS = 24 * 60 * 60 * 1000,
    MOVES_IN_A_GAME = 40
};

int64_t lichess_expected_seconds(const lichess_terms *terms)
{
    return (terms->initial + MOVES_IN_A_GAME * terms->increment) / 1000;
}

static const struct {
    int64_t under_seconds;
    lichess_label label;
} speeds[] = {
    { 30, { "ultraBullet", "UltraBullet" } },
    { 180, { "bullet", "Bullet" } },
    { 480, { "blitz", "Blitz" } },
    { 1500, { "rapid", "Rapid" } },
    { 21600, { "classical", "Classical" } },
    { INT64_MAX, { "correspondence", "Correspondence" } },
};

const char *lichess_speed_at(size_t index)
{
    return index < PLB_COUNT(speeds) ? speeds[index].label.key : NULL;
}

static lichess_label speed_of(const lichess_terms *terms)
{
    size_t i = terms->clocked ? 0 : PLB_COUNT(speeds) - 1;
    while (lichess_expected_seconds(terms) >= speeds[i].under_seconds)
        i++;
    return speeds[i].label;
}

/* Lichess has one stage for both sides, so White's first stands for the whole control. */
static void read_clock(plb_json options, lichess_terms *terms)
{
    char control[2 * PLB_CONTROL_SIZE];
    plb_clock clock;
    plb_clock_stage stage;
    if (!plb_json_short_string(plb_json_get(options, "clock"), control, sizeof control) ||
        strcmp(control, "-") == 0 || plb_clock_parse(&clock, control, NULL) != PLB_OK)
        return;
    plb_clock_stage_of(&clock, terms->white, &stage);
    if (stage.mode == PLB_CLOCK_PER_MOVE && stage.time_ms >= DAY_MS) {
        terms->days = stage.time_ms / DAY_MS;
        return;
    }
    terms->clocked = true;
    terms->initial = stage.time_ms;
    terms->increment = stage.mode == PLB_CLOCK_INCREMENT ? stage.bonus_ms : 0;
}

static bool is_usual_start(const plb_rules *rules, const char *fen)
{
    plb_position start;
    char usual[PLB_FEN_SIZE];
    plb_position_start(&start, rules);
    plb_position_fen(&start, usual, sizeof usual);
    return strcmp(fen, usual) == 0;
}

bool lichess_read_terms(const char *options, lichess_terms *terms)
{
    plb_json stored;
    char name[STORE_WORD_SIZE];
    *terms = (lichess_terms){ 0 };
    if (plb_json_parse(&stored, options, strlen(options), NULL) != PLB_OK ||
        plb_json_get(stored, "definition").text ||
        !plb_json_short_string(plb_json_get(stored, "variant"), name, sizeof name) ||
        !plb_json_short_string(plb_json_get(stored, "fen"), terms->fen, sizeof terms->fen))
        return false;
    const plb_rules *rules = plb_rules_find(name);
    if (!rules)
        return false;
    bool standard = rules == plb_rules_at(0);
    bool shuffled = rules == plb_rules_find("chess960");
    terms->usual_start = !shuffled && is_usual_start(rules, terms->fen);
    terms->white = chess_white_seat(terms->fen);
    read_clock(stored, terms);
    terms->speed = speed_of(terms);
    terms->variant = (lichess_label){ plb_rules_name(rules), plb_rules_title(rules) };
    terms->perf = standard ? terms->speed : terms->variant;
    if (standard && !terms->usual_start)
        terms->variant = (lichess_label){ "fromPosition", "From Position" };
    return standard || shuffled || terms->usual_start;
}

bool lichess_view_stored(const app *host, const store_game *info, const plb_match *match,
                         lichess_game *view)
{
    *view = (lichess_game){
        .host = host, .info = info, .match = match, .now = info->progress.updated_at
    };
    return strcmp(info->kind, "chess") == 0 && lichess_read_terms(info->options, &view->terms);
}

bool lichess_view(const app *host, const play_game *game, lichess_game *view)
{
    bool shown = lichess_view_stored(host, play_info(game), play_match(game), view);
    view->now = play_time(game);
    return shown;
}

lichess_status lichess_status_of(const store_game *info)
{
    static const struct {
        const char *reason;
        bool won;
        lichess_status status;
    } endings[] = {
        { "aborted", false, { 25, "aborted" } },
        { "checkmate", true, { 30, "mate" } },
        { "resignation", true, { 31, "resign" } },
        { "stalemate", false, { 32, "stalemate" } },
        { "timeout", true, { 35, "outoftime" } },
        { "timeout", false, { 35, "outoftime" } },
        { "adjudication", true, { 38, "unknownFinish" } },
        { "stalemate", true, { 60, "variantEnd" } },
        { "variant_end", true, { 60, "variantEnd" } },
        { "variant_end", false, { 60, "variantEnd" } },
    };
    const store_progress *progress = &info->progress;
    if (progress->phase != STORE_OVER)
        return progress->started ? (lichess_status){ 20, "started" }
                                 : (lichess_status){ 10, "created" };
    for (size_t i = 0; i < PLB_COUNT(endings); i++) {
        if (strcmp(endings[i].reason, progress->reason) == 0 &&
            endings[i].won == (progress->winner != PLB_NO_SEAT))
            return endings[i].status;
    }
    return (lichess_status){ 34, "draw" };
}

const char *lichess_color(const lichess_game *game, int seat)
{
    return seat == game->terms.white ? "white" : "black";
}
