/* From the fields of a challenge or a seek to the plan of a game. */
#include <string.h>

#include "server/lichess/internal.h"

enum {
    MOST_MINUTES = 24 * 60,
    MOST_INCREMENT = 3600,
    MOST_DAYS = 365
};

static bool put_clock(call *self, bool seek, plb_json_writer *out, bool *clocked)
{
    int64_t initial = -1;
    int64_t increment = -1;
    int64_t days = 0;
    if (!(seek ? lichess_read_number(self, "time", 60, 0, MOST_MINUTES, &initial)
               : lichess_read_number(self, "clock.limit", 1, 0, (int64_t)MOST_MINUTES * 60,
                                     &initial)) ||
        !lichess_read_number(self, seek ? "increment" : "clock.increment", 1, 0, MOST_INCREMENT,
                             &increment) ||
        !lichess_read_number(self, "days", 1, 1, MOST_DAYS, &days))
        return false;
    *clocked = initial >= 0 || increment >= 0;
    if (*clocked && (initial < 0 || initial + (increment > 0) == 0))
        return call_malformed(self,
                              "a clock needs an initial time, and that or its increment above 0");
    if (!*clocked && !days)
        return true;
    plb_json_open_object(out, "clock");
    if (*clocked) {
        plb_json_put_integer(out, "initial", initial);
        plb_json_put_integer(out, "increment", increment > 0 ? increment : 0);
    } else {
        plb_json_put_integer(out, "days", days);
    }
    plb_json_close(out);
    return true;
}

/* Sets `white` to White's seat. */
static bool put_start(call *self, bool seek, plb_json_writer *out, int *white)
{
    const char *variant = call_query(self, "variant");
    const char *fen = seek ? NULL : call_query(self, "fen");
    const plb_rules *rules = variant ? plb_rules_find(variant) : plb_rules_at(0);
    if (!rules) {
        call_refuse(self, 400, "malformed", "this API has no variant \"%.40s\"", variant);
        return false;
    }
    plb_json_put_string(out, "variant", plb_rules_name(rules));
    if (!fen || strcmp(fen, "startpos") == 0)
        return true;
    if (rules != plb_rules_at(0) && rules != plb_rules_find("chess960"))
        return call_malformed(self, "\"fen\" goes only with standard, fromPosition or chess960");
    plb_position start;
    plb_error error;
    if (plb_position_from_fen(&start, rules, fen, &error) != PLB_OK) {
        call_refuse(self, 400, "malformed", "\"fen\": %s", error.message);
        return false;
    }
    char tidy[PLB_FEN_SIZE];
    plb_position_fen(&start, tidy, sizeof tidy);
    plb_json_put_string(out, "fen", tidy);
    *white = plb_position_turn(&start) == PLB_BLACK;
    return true;
}

bool lichess_read_color(call *self, int white, int *seat)
{
    const char *color = call_query(self, "color");
    if (!color || strcmp(color, "random") == 0)
        *seat = PLB_NO_SEAT;
    else if (strcmp(color, "white") == 0)
        *seat = white;
    else if (strcmp(color, "black") == 0)
        *seat = !white;
    else
        return call_malformed(self, "\"color\" must be white, black or random");
    return true;
}

/* A game that cannot be rated is made casual, and the answer says so. */
static bool is_rated(call *self, const char *options)
{
    char variant[STORE_VARIANT_SIZE];
    plb_error error;
    return lichess_flag(self, "rated", false) &&
           !ratings_check_game(self->app->play, "chess", options, variant, &error).kind;
}

bool lichess_read_plan(call *self, bool seek, lichess_plan *plan)
{
    *plan = (lichess_plan){ .seats = { { .mine = true } } };
    plb_json_writer out = { .buffer = plb_buffer_over(plan->options, sizeof plan->options) };
    int white = 0;
    int seat = PLB_NO_SEAT;
    plb_json_open_object(&out, NULL);
    if (!lichess_read_body(self) || !put_start(self, seek, &out, &white) ||
        !put_clock(self, seek, &out, &plan->clocked) || !lichess_read_color(self, white, &seat))
        return false;
    plb_json_put_string(&out, "draws", "online");
    plb_json_finish(&out);
    plan->plan = (play_plan){
        .kind = "chess",
        .options = plan->options,
        .source = seat == PLB_NO_SEAT ? LICHESS_SOURCE_RANDOM : LICHESS_SOURCE,
        .seats = plan->seats,
        .seat_count = 2,
        .first_seat = seat,
        .rated = is_rated(self, plan->options),
    };
    return true;
}
