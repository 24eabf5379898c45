#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"
#include "chess/board/castling.h"
#include "chess/notation/fen.h"
#include "chess/notation/operations.h"
#include "chess/notation/plain_fen.h"
#include "chess/notation/typography.h"

enum {
    EPD_FIELDS = 4,
    COUNTER_DIGITS = 9
};

typedef struct {
    char text[LONGEST_FEN + 1]; /* in plain ASCII, a byte for each character of the original */
    const char *operations;     /* in the original */
    const char *field;
    size_t length; /* of the field; 0 after the last */
    plb_error *error;
} reader;

#define fail(in, offset, ...)                   \
    plb_fail_at((in)->error, PLB_ERR_SYNTAX, 0, \
                (uint32_t)((in)->field - (in)->text + (offset) + 1), __VA_ARGS__)

/* Copies the fields, up to any operations. */
static plb_status start(reader *in, const char *fen)
{
    size_t count = 0;
    size_t fields = 0;
    for (const char *end = fen + strlen(fen); fen < end; count++) {
        bool after_space = count == 0 || in->text[count - 1] == ' ';
        if (fields >= EPD_FIELDS &&
            (*fen == ';' || (after_space && plb_epd_starts_operations(fen))))
            break;
        if (count == LONGEST_FEN)
            return plb_fail(in->error, PLB_ERR_LIMIT, reason_fen_too_long, LONGEST_FEN);
        char plain = '\0';
        size_t length = plb_plain_character(fen, (size_t)(end - fen), &plain);
        /* A figurine's letter would lose its colour. */
        bool is_figurine = length > 1 && plain != ' ' && plain != '-';
        /* Addresses of analysis boards have underscores for spaces. */
        in->text[count] = (char)(is_figurine ? '?' : plain == '_' ? ' ' : plain);
        fields += after_space && in->text[count] != ' ';
        fen += length;
    }
    in->operations = fen;
    in->text[count] = '\0';
    in->field = in->text;
    in->length = 0;
    return PLB_OK;
}

static bool next_field(reader *in)
{
    in->field += in->length;
    in->field += strspn(in->field, " ");
    in->length = strcspn(in->field, " ");
    return in->length > 0;
}

static bool field_is(const reader *in, const char *word)
{
    return plb_is_word(in->field, in->length, word);
}

/* Returns whether a mark of promotion follows the piece's letter. */
static bool place_piece(const char *letter, plb_kind kind, size_t square, plb_state *state)
{
    int side = *letter == plb_lower(*letter);
    if (PLB_LIKELY(kind <= PLB_KING))
        board_toggle(&state->board, side, kind, bit(square));
    else
        plb_state_put(state, square, side, kind);
    bool marked = letter[1] == '~' && state->rules->pockets;
    if (marked && kind != PLB_PAWN && kind != PLB_KING)
        state->extras.promoted |= bit(square);
    return marked;
}

/* Reads one rank from the field's offset *at, up to a slash or the field's end. */
static plb_status read_rank(reader *in, size_t *at, int rank, plb_state *state)
{
    int file = 0;
    for (; *at < in->length && in->field[*at] != '/'; ++*at) {
        char letter = in->field[*at];
        plb_kind kind = rules_kind(state->rules, letter);
        if (kind == PLB_NO_KIND && (letter < '1' || letter > '9'))
            return fail(in, *at, reason_fen_letter, letter, rank + 1);
        file += kind == PLB_NO_KIND ? letter - '0' : 1;
        if (file > 8)
            return fail(in, *at, reason_fen_long_rank, rank + 1);
        if (kind != PLB_NO_KIND)
            *at += place_piece(in->field + *at, kind, (size_t)(8 * rank + file - 1), state);
    }
    return file == 8 ? PLB_OK : fail(in, *at, reason_fen_short_rank, rank + 1, file);
}

static size_t count_ranks(const reader *in)
{
    size_t ranks = 1;
    for (size_t i = 0; i < in->length; i++)
        ranks += in->field[i] == '/';
    return ranks;
}

/* Reads pockets in brackets or as a ninth rank, and leaves only the board in the field. */
static plb_status read_pockets(reader *in, plb_state *state)
{
    size_t end = in->length;
    size_t opening = strcspn(in->field, "[ ");
    if (opening < end) {
        if (!state->rules->pockets)
            return fail(in, opening, reason_fen_no_pockets, state->rules->title);
        if (in->field[--end] != ']')
            return fail(in, end, reason_fen_open_pockets);
    } else if (state->rules->pockets && count_ranks(in) == 9) {
        while (in->field[opening] != '/')
            opening--;
    }
    for (size_t i = opening + 1; i < end; i++) {
        char letter = in->field[i];
        plb_kind kind = rules_kind(state->rules, letter);
        if (letter == '-' && end == opening + 2)
            break;
        if (kind == PLB_NO_KIND || kind >= PLB_KING)
            return fail(in, i, reason_fen_pocket_letter, letter);
        if (i - opening > MOST_PIECES_WITH_POCKETS)
            return fail(in, i, reason_fen_full_pockets, MOST_PIECES_WITH_POCKETS);
        state->extras.pocket[letter == plb_lower(letter)][kind]++;
    }
    in->length = opening;
    return PLB_OK;
}

static plb_status read_board(reader *in, plb_state *state)
{
    if (!next_field(in))
        return fail(in, 0, reason_fen_empty);
    size_t whole_length = in->length;
    plb_status status = read_pockets(in, state);
    if (status != PLB_OK)
        return status;
    in->length -= in->length > 0 && in->field[in->length - 1] == '/';
    size_t ranks = count_ranks(in);
    if (ranks != 8)
        return fail(in, 0, reason_fen_ranks, ranks, ranks == 1 ? "" : "s");

    size_t at = 0;
    for (int rank = 7; rank >= 0 && status == PLB_OK; rank--, at++)
        status = read_rank(in, &at, rank, state);
    in->length = whole_length;
    return status;
}

static plb_status read_turn(reader *in, plb_state *state)
{
    if (!next_field(in))
        return PLB_OK;
    if (!field_is(in, "w") && !field_is(in, "b"))
        return fail(in, 0, reason_fen_turn, (int)in->length, in->field);
    state->turn = field_is(in, "b");
    return PLB_OK;
}

static plb_status read_castling(reader *in, plb_state *state, bool *dropped_right)
{
    if (!next_field(in))
        return PLB_OK;
    for (size_t i = 0; i < in->length; i++) {
        char letter = in->field[i];
        if (!strchr("-kqabcdefgh", plb_lower(letter)))
            return fail(in, i, reason_fen_castling, letter);
        if (letter != '-' && !plb_castling_read(state, letter))
            *dropped_right = true;
    }
    return PLB_OK;
}

static plb_status read_en_passant(reader *in, plb_state *state)
{
    if (!next_field(in) || field_is(in, "-"))
        return PLB_OK;
    plb_square square = PLB_NO_SQUARE;
    if (in->length == 2)
        square = plb_square_parse((char[]){ in->field[0], in->field[1], '\0' });
    if (square == PLB_NO_SQUARE)
        return fail(in, 0, reason_fen_en_passant, (int)in->length, in->field);
    state->passed = bit(square);
    return PLB_OK;
}

/* Reads the next field if it is a count of checks: "3+3" are left, or "+0+0" have been given. */
static plb_status read_checks(reader *in, plb_state *state, bool *found)
{
    const char *next = in->field + in->length + strspn(in->field + in->length, " ");
    if (*found || next[strcspn(next, "+ ")] != '+')
        return PLB_OK;
    *found = next_field(in);
    int most = state->rules->checks;
    if (most == 0)
        return fail(in, 0, reason_fen_no_checks, state->rules->title);
    size_t given = next[0] == '+';
    for (size_t side = 0; side < 2; side++) {
        int count =
            in->length == given + 3 && next[given + 1] == '+' ? next[given + 2 * side] - '0' : -1;
        if (count < 0 || count > most)
            return fail(in, 0, reason_fen_checks, most, most, most, (int)in->length, in->field);
        state->extras.checks_left[side] = (uint8_t)(given ? most - count : count);
    }
    return PLB_OK;
}

static plb_status read_counter(reader *in, const char *name, uint32_t *counter)
{
    if (!next_field(in) || field_is(in, "-"))
        return PLB_OK;
    uint64_t value = 0;
    for (size_t i = 0; i < in->length; i++) {
        value = value * 10 + (uint64_t)(in->field[i] - '0');
        if (!plb_is_digit(in->field[i]) || value > LARGEST_COUNTER)
            return fail(in, i, reason_fen_counter, name, LARGEST_COUNTER, (int)in->length,
                        in->field);
    }
    *counter = (uint32_t)value;
    return PLB_OK;
}

/* Takes the counters from the operations hmvc and fmvn. The others are not judged. */
static void read_operations(const char *at, plb_state *state)
{
    for (plb_epd_token opcode; (opcode = plb_epd_next_token(&at)).type != EPD_END;) {
        uint32_t *counter = plb_is_word(opcode.text, opcode.length, "hmvc") ? &state->halfmove_clock
                            : plb_is_word(opcode.text, opcode.length, "fmvn") ? &state->move_number
                                                                              : NULL;
        for (plb_epd_token token = opcode; token.type >= EPD_WORD;) {
            token = plb_epd_next_token(&at);
            if (counter && token.length > 0 && token.length <= COUNTER_DIGITS &&
                strspn(token.text, "0123456789") == token.length)
                *counter = (uint32_t)strtoul(token.text, NULL, 10);
        }
    }
}

static PLB_NOINLINE plb_status read_any(plb_state *state, const plb_rules *rules, const char *fen,
                                        plb_fen_extras *extras, plb_error *error)
{
    plb_state_clear(state, rules);
    *extras = (plb_fen_extras){ 0 };
    reader in;
    in.error = error;
    plb_status status = start(&in, fen);
    if (status == PLB_OK)
        status = read_board(&in, state);
    if (status == PLB_OK)
        status = read_turn(&in, state);
    if (status == PLB_OK)
        status = read_castling(&in, state, &extras->dropped_right);
    if (status == PLB_OK)
        status = read_en_passant(&in, state);
    bool has_checks = false;
    if (status == PLB_OK)
        status = read_checks(&in, state, &has_checks);
    if (status == PLB_OK)
        status = read_counter(&in, "halfmove clock", &state->halfmove_clock);
    if (status == PLB_OK)
        status = read_counter(&in, "move number", &state->move_number);
    if (status == PLB_OK)
        status = read_checks(&in, state, &has_checks);
    if (status == PLB_OK && next_field(&in))
        status = fail(&in, 0, reason_fen_trailing, (int)in.length, in.field);
    if (status == PLB_OK) {
        extras->operations = in.operations;
        read_operations(in.operations, state);
    }
    if (state->move_number == 0)
        state->move_number = 1;
    return status;
}

plb_status plb_fen_read(plb_state *state, const plb_rules *rules, const char *fen,
                        plb_fen_extras *extras, plb_error *error)
{
    plb_state_clear(state, rules);
    if (plb_plain_fen_read(state, fen, extras))
        return PLB_OK;
    return read_any(state, rules, fen, extras, error);
}

plb_status plb_position_from_fen(plb_position *position, const plb_rules *rules, const char *fen,
                                 plb_error *error)
{
    plb_state state;
    plb_fen_extras extras;
    plb_status status = plb_fen_read(&state, rules, fen, &extras, error);
    return status == PLB_OK ? plb_state_finish(position, &state, extras.dropped_right, error)
                            : status;
}

void plb_position_start(plb_position *position, const plb_rules *rules)
{
    plb_position_from_fen(position, rules, rules_or_standard(rules)->start_fen, NULL);
}
