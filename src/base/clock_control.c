/* Reading and writing time controls. */
#include <inttypes.h>
#include <string.h>

#include "base/buffer.h"
#include "base/clock_state.h"
#include "base/error.h"
#include "base/utf8.h"

enum {
    MOST_DAYS = 366,
    MOST_SECONDS = MOST_DAYS * 24 * 60 * 60,
    MOST_MOVES = 9999
};

/* What comes before a stage's bonus, by mode. */
static const char BONUS_MARKS[] = "+db";

typedef struct {
    const char *text, *at;
    plb_error *error;
} reader;

/* All before `at` has been understood and so is ASCII: bytes are columns. */
static plb_status refuse(const reader *in, const char *at, plb_status code, const char *why)
{
    return plb_fail_at(in->error, code, 0, (uint32_t)(at - in->text) + 1,
                       "time control \"%.40s\": %s", in->text, why);
}

static void skip_spaces(reader *in)
{
    in->at += strspn(in->at, " \t\r\n");
}

static bool take(reader *in, const char *word)
{
    skip_spaces(in);
    size_t length = 0;
    for (; word[length]; length++) {
        if (plb_lower(in->at[length]) != word[length])
            return false;
    }
    in->at += length;
    return true;
}

/* A number too large for any use stops growing. */
static int64_t read_digits(reader *in)
{
    int64_t value = 0;
    for (; plb_is_digit(*in->at); in->at++) {
        if (value <= MOST_SECONDS)
            value = value * 10 + (*in->at - '0');
    }
    return value;
}

static plb_status read_seconds(reader *in, int64_t *ms)
{
    skip_spaces(in);
    const char *start = in->at;
    if (!plb_is_digit(*start))
        return refuse(in, start, PLB_ERR_SYNTAX, "expected a number of seconds, as in 300+3");
    *ms = read_digits(in) * 1000;
    if (*in->at == '.') {
        in->at++;
        int64_t unit = 100;
        for (; unit > 0 && plb_is_digit(*in->at); unit /= 10)
            *ms += unit * (*in->at++ - '0');
        if (unit == 100 || plb_is_digit(*in->at))
            return refuse(in, in->at, PLB_ERR_SYNTAX, "a time has one to three decimals");
    }
    if (*ms > (int64_t)MOST_SECONDS * 1000)
        return refuse(in, start, PLB_ERR_LIMIT, "a time is at most 366 days");
    return PLB_OK;
}

/* Reads the "40/" of "40/5400", if it is there. */
static plb_status read_move_count(reader *in, uint32_t *moves)
{
    reader ahead = *in;
    int64_t count = read_digits(&ahead);
    if (ahead.at == in->at || !take(&ahead, "/") || take(&ahead, "move"))
        return PLB_OK;
    if (count == 0)
        return refuse(in, in->at, PLB_ERR_SYNTAX, "a stage has at least one move");
    if (count > MOST_MOVES)
        return refuse(in, in->at, PLB_ERR_LIMIT, "a stage has at most 9999 moves");
    *moves = (uint32_t)count;
    *in = ahead;
    return PLB_OK;
}

static plb_status read_stage(reader *in, plb_clock_stage *stage)
{
    if (take(in, "*")) {
        stage->mode = PLB_CLOCK_HOURGLASS;
        return read_seconds(in, &stage->time_ms);
    }
    plb_status status = read_move_count(in, &stage->moves_to_go);
    if (status == PLB_OK)
        status = read_seconds(in, &stage->time_ms);
    if (status != PLB_OK)
        return status;
    if (stage->moves_to_go == 0 && take(in, "/")) {
        stage->mode = PLB_CLOCK_PER_MOVE;
        return take(in, "move") ? PLB_OK : refuse(in, in->at, PLB_ERR_SYNTAX, "expected \"move\"");
    }
    for (int mode = 0; BONUS_MARKS[mode]; mode++) {
        if (take(in, (char[]){ BONUS_MARKS[mode], '\0' })) {
            status = read_seconds(in, &stage->bonus_ms);
            stage->mode = stage->bonus_ms > 0 ? (plb_clock_mode)mode : PLB_CLOCK_INCREMENT;
            break;
        }
    }
    return status;
}

static plb_status read_side(reader *in, plb_clock_stage *stages, uint8_t *count)
{
    if (take(in, "-")) {
        stages[(*count)++].mode = PLB_CLOCK_UNLIMITED;
        return PLB_OK;
    }
    for (;;) {
        const char *start = in->at;
        plb_clock_stage *stage = &stages[(*count)++];
        plb_status status = read_stage(in, stage);
        if (status != PLB_OK)
            return status;
        if (stage->time_ms == 0 && stage->bonus_ms == 0)
            return refuse(in, start, PLB_ERR_SYNTAX, "this gives no time; no limit is written -");
        if (!take(in, ":"))
            return PLB_OK;
        if (stage->moves_to_go == 0)
            return refuse(in, in->at - 1, PLB_ERR_SYNTAX,
                          "times are in seconds, and a stage before another needs its number of "
                          "moves, as in 40/5400:1800");
        if (*count == PLB_CLOCK_STAGES)
            return refuse(in, in->at, PLB_ERR_LIMIT, "a side has at most 4 stages");
    }
}

plb_status plb_clock_parse(plb_clock *clock, const char *control, plb_error *error)
{
    plb_clock result = { 0 };
    plb_clock_state *state = mutable_clock(&result);
    reader in = { control, control, error };
    plb_status status = read_side(&in, state->stages[0], &state->stage_count[0]);
    if (status != PLB_OK)
        return status;
    /* Without a control of its own, side 1 reads the same text. */
    if (!take(&in, "|"))
        in.at = control;
    status = read_side(&in, state->stages[1], &state->stage_count[1]);
    if (status != PLB_OK)
        return status;
    skip_spaces(&in);
    if (*in.at)
        return refuse(&in, in.at, PLB_ERR_SYNTAX,
                      "expected seconds in a form such as 300, 300+3 or 40/5400+30:1800+30");
    for (int side = 0; side < 2; side++)
        state->left[side] = clock_first_time(&result, side);
    state->turn = PLB_NO_SIDE;
    state->since = INT64_MIN;
    *clock = result;
    return PLB_OK;
}

static void write_seconds(plb_buffer *out, int64_t ms)
{
    plb_buffer_printf(out, "%" PRId64, ms / 1000);
    int64_t rest = ms % 1000;
    if (rest > 0)
        plb_buffer_put(out, '.');
    for (; rest > 0; rest = rest % 100 * 10)
        plb_buffer_put(out, (char)('0' + rest / 100));
}

static void write_stage(plb_buffer *out, const plb_clock_stage *stage)
{
    if (stage->mode == PLB_CLOCK_UNLIMITED) {
        plb_buffer_put(out, '-');
        return;
    }
    if (stage->mode == PLB_CLOCK_HOURGLASS)
        plb_buffer_put(out, '*');
    if (stage->moves_to_go > 0)
        plb_buffer_printf(out, "%" PRIu32 "/", stage->moves_to_go);
    write_seconds(out, stage->time_ms);
    if (stage->mode == PLB_CLOCK_PER_MOVE)
        plb_buffer_puts(out, "/move");
    if (stage->mode <= PLB_CLOCK_BRONSTEIN && stage->bonus_ms > 0) {
        plb_buffer_put(out, BONUS_MARKS[stage->mode]);
        write_seconds(out, stage->bonus_ms);
    }
}

size_t plb_clock_control(const plb_clock *clock, int side, char *text, size_t size)
{
    const plb_clock_state *state = clock_state(clock);
    char controls[2][PLB_CONTROL_SIZE / 2];
    for (int each = 0; each < 2; each++) {
        plb_buffer control = plb_buffer_over(controls[each], sizeof controls[each]);
        for (size_t i = 0; i < state->stage_count[each]; i++) {
            plb_buffer_puts(&control, i > 0 ? ":" : "");
            write_stage(&control, &state->stages[each][i]);
        }
    }
    plb_buffer out = plb_buffer_over(text, size);
    plb_buffer_puts(&out, controls[side == 1]);
    if (!is_side(side) && strcmp(controls[0], controls[1]) != 0)
        plb_buffer_printf(&out, "|%s", controls[1]);
    return out.length;
}
