#include "uci/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"

static const char SPACES[] = " \t\r\n";

uci_span uci_word(const char **cursor)
{
    const char *start = *cursor + strspn(*cursor, SPACES);
    size_t length = strcspn(start, SPACES);
    *cursor = start + length;
    return (uci_span){ start, length };
}

uci_span uci_words_before(const char **cursor, const char *keyword)
{
    uci_span all = { *cursor + strspn(*cursor, SPACES), 0 };
    for (uci_span word; (word = uci_word(cursor)).length && !(keyword && uci_is(word, keyword));)
        all.length = (size_t)(*cursor - all.start);
    return all;
}

bool uci_is(uci_span span, const char *text)
{
    return strlen(text) == span.length && strncasecmp(span.start, text, span.length) == 0;
}

bool uci_number(const char **cursor, int64_t least, int64_t most, int64_t *number)
{
    const char *after = *cursor;
    uci_span word = uci_word(&after);
    char *end = NULL;
    int64_t value = strtoll(word.start, &end, 10);
    if (end != word.start && *end == '.') /* some programs send times with a fraction */
        end += 1 + strspn(end + 1, "0123456789");
    if (word.length == 0 || end != after)
        return false;
    *number = value < least ? least : value > most ? most : value;
    *cursor = after;
    return true;
}

plb_status uci_read_move(const plb_position *position, uci_span word, plb_move *move,
                         plb_error *error)
{
    char text[PLB_MOVE_SIZE] = "";
    if (word.length >= sizeof text)
        return plb_fail(error, PLB_ERR_SYNTAX, "that is too long for a move");
    memcpy(text, word.start, word.length);
    return plb_position_parse_move(position, text, move, error);
}

plb_square uci_castling_rook(const plb_position *position, plb_move move)
{
    plb_squares rooks = plb_position_castling_rooks(position);
    int step = plb_move_to(move) % 8 > 4 ? 1 : -1;
    plb_square square = plb_move_from(move);
    while (!(rooks >> square & 1))
        square += step;
    return square;
}

void uci_put_move(plb_buffer *out, const plb_position *position, plb_move move, bool chess960)
{
    if (chess960 && plb_move_type_of(move) == PLB_MOVE_CASTLING) {
        plb_buffer_printf(out, " %s%s", plb_square_name(plb_move_from(move)),
                          plb_square_name(uci_castling_rook(position, move)));
        return;
    }
    char text[PLB_MOVE_SIZE];
    plb_position_uci(position, move, text, sizeof text);
    plb_buffer_printf(out, " %s", text);
}

const char *uci_variant_name(const plb_rules *rules)
{
    static const char *const renamed[][2] = { { "standard", "chess" },
                                              { "chess960", "chess" },
                                              { "kingOfTheHill", "kingofthehill" },
                                              { "racingKings", "racingkings" },
                                              { "threeCheck", "3check" } };
    for (size_t i = 0; i < PLB_COUNT(renamed); i++) {
        if (strcasecmp(plb_rules_name(rules), renamed[i][0]) == 0)
            return renamed[i][1];
    }
    return plb_rules_name(rules);
}

void uci_put_info(plb_buffer *out, const plb_position *position, const plb_line *line, int64_t ms,
                  bool chess960)
{
    plb_buffer_printf(out, "info depth %" PRIu32 " multipv %" PRIu32 " score %s %" PRId32,
                      line->depth, line->rank, line->mate ? "mate" : "cp",
                      line->mate ? line->mate : line->centipawns);
    plb_buffer_printf(out, " nodes %" PRIu64 " nps %" PRIu64 " time %" PRId64 " pv", line->nodes,
                      line->nodes * 1000 / (uint64_t)(ms > 0 ? ms : 1), ms);
    plb_position walked = *position;
    for (size_t i = 0; i < line->length; i++) {
        uci_put_move(out, &walked, line->moves[i], chess960);
        plb_position_play_unchecked(&walked, line->moves[i]);
    }
}

static void read_moves(plb_position position, const char **cursor, plb_line *line)
{
    const char *after = *cursor;
    line->length = 0;
    while (line->length < PLB_MAX_LINE_LENGTH &&
           uci_read_move(&position, uci_word(&after), &line->moves[line->length], NULL) == PLB_OK) {
        plb_position_play_unchecked(&position, line->moves[line->length++]);
        *cursor = after;
    }
}

static bool read_score(const char **cursor, plb_line *line)
{
    bool mate = uci_is(uci_word(cursor), "mate");
    int64_t value = 0;
    if (!uci_number(cursor, 1 - PLB_MATE_CENTIPAWNS, PLB_MATE_CENTIPAWNS - 1, &value))
        return false;
    line->mate = mate ? (int32_t)value : 0;
    line->centipawns = (int32_t)(mate ? (value > 0 ? 1 : -1) * PLB_MATE_CENTIPAWNS : value);
    return !mate || value != 0;
}

bool uci_read_info(const plb_position *position, const char *cursor, plb_line *line)
{
    *line = (plb_line){ .rank = 1, .depth = 1 };
    bool scored = false;
    int64_t number = 0;
    for (uci_span word; (word = uci_word(&cursor)).length && !uci_is(word, "string");) {
        if (uci_is(word, "lowerbound") || uci_is(word, "upperbound"))
            return false;
        if (uci_is(word, "score"))
            scored = read_score(&cursor, line);
        else if (uci_is(word, "pv"))
            read_moves(*position, &cursor, line);
        else if (uci_is(word, "depth") && uci_number(&cursor, 1, UINT16_MAX, &number))
            line->depth = (uint32_t)number;
        else if (uci_is(word, "multipv") && uci_number(&cursor, 1, UINT16_MAX, &number))
            line->rank = (uint32_t)number;
        else if (uci_is(word, "nodes") && uci_number(&cursor, 0, INT64_MAX, &number))
            line->nodes = (uint64_t)number;
    }
    return scored && line->length > 0;
}
