/* Reads SAN, UCI and long algebraic: the text gives a pattern, and the generator finds what fits.
 */
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"
#include "chess/board/castling.h"
#include "chess/movegen/refusal.h"
#include "chess/notation/notation.h"
#include "chess/notation/plain_san.h"
#include "chess/notation/typography.h"

enum {
    LONGEST_MOVE = 24,
    LONGEST_QUOTE = 40
};

typedef struct {
    plb_kind kind; /* PLB_NO_KIND if the text has no piece letter */
    plb_kind promotion;
    plb_squares from; /* the file, rank or square that the text gives, or every square */
    size_t to;
    bool captures;
} pattern;

static bool is_file(char c)
{
    return c >= 'a' && c <= 'h';
}

static bool is_rank(char c)
{
    return c >= '1' && c <= '8';
}

static bool is_mark(char c)
{
    return c == '+' || c == '#' || c == '!' || c == '?';
}

static size_t without_marks(const char *text, size_t length)
{
    while (length > 0 && is_mark(text[length - 1]))
        length--;
    return length;
}

/* Reads "Q", "=Q", "/Q" or "(Q)" off the end, and returns the length of what is before it. */
static size_t read_promotion(const plb_rules *rules, const char *text, size_t length,
                             plb_kind *promotion)
{
    bool bracketed = length > 3 && text[length - 1] == ')' && text[length - 3] == '(';
    *promotion = rules_kind(rules, text[length - 1 - bracketed]);
    if (*promotion == PLB_NO_KIND)
        return length;
    length -= bracketed ? 3 : 1;
    return length - (text[length - 1] == '=' || text[length - 1] == '/');
}

/* Reads from the end, where the square that every move has stands. */
PLB_INLINE bool read_pattern(const plb_rules *rules, const char *text, size_t length, pattern *out)
{
    *out = (pattern){ .from = ALL_SQUARES };
    if (length > 2 && !is_rank(text[length - 1]))
        length = read_promotion(rules, text, length, &out->promotion);
    if (length < 2 || !is_rank(text[length - 1]) || !is_file(text[length - 2]))
        return false;
    out->to = (size_t)(text[length - 2] - 'a') + 8 * (size_t)(text[length - 1] - '1');
    length -= 2;
    if (length == 0)
        return true;

    out->captures = text[length - 1] == 'x' || text[length - 1] == ':';
    length -= out->captures || (length > 1 && text[length - 1] == '-');
    if (length > 0 && is_rank(text[length - 1]))
        out->from = RANK_1 << 8 * (text[--length] - '1');
    /* No pawn on the b-file gets past the c-file, so "be2" is the bishop. */
    bool is_bishop = length == 1 && text[0] == 'b' && out->from == ALL_SQUARES && (out->to & 7) > 2;
    if (length > 0 && is_file(text[length - 1]) && !is_bishop)
        out->from &= FILE_A << (text[--length] - 'a');
    if (length == 1)
        out->kind = rules_kind(rules, text[0]);
    return length == 0 || out->kind != PLB_NO_KIND;
}

/* 2 for "O-O" and 3 for "O-O-O", also in zeros, in small letters or without dashes; else 0. */
static size_t castling_letters(const char *text, size_t length)
{
    size_t letters = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == 'O' || text[i] == 'o' || text[i] == '0')
            letters++;
        else if (text[i] != '-' || i == 0 || i + 1 == length)
            return 0;
    }
    /* "0000" and "000" are UCI's null move and a mistyping of it. */
    bool bare_zeros = letters == length && length > 0 && text[0] == '0';
    return (letters == 2 || letters == 3) && !bare_zeros ? letters : 0;
}

static plb_status refuse_absent(const plb_state *state, plb_kind kind, plb_squares from,
                                plb_error *error)
{
    const char *side = side_name(state->turn);
    const char *name = kind == PLB_PAWN ? "pawn" : plb_rules_kind_name(state->rules, kind);
    const char *square = plb_square_name(square_or_none(from));
    if (from == ALL_SQUARES)
        return plb_fail(error, PLB_ERR_NO_PIECE, reason_no_such_piece, side, name);
    if (!several(from))
        return plb_fail(error, PLB_ERR_NO_PIECE, reason_none_on_square, side, name, square);
    if (from == whole_rank(first_square(from)))
        return plb_fail(error, PLB_ERR_NO_PIECE, reason_none_on_rank, side, name, square[1] - '0');
    return plb_fail(error, PLB_ERR_NO_PIECE, reason_none_on_file, side, name, square[0]);
}

static PLB_NOINLINE plb_status refuse(const plb_state *state, const pattern *wanted,
                                      plb_squares pieces, plb_squares fitting, plb_error *error)
{
    if (fitting)
        return plb_fail(error, PLB_ERR_AMBIGUOUS, reason_ambiguous,
                        plb_rules_kind_name(state->rules, wanted->kind),
                        plb_square_name((plb_square)first_square(fitting)),
                        plb_square_name((plb_square)last_square(fitting)),
                        plb_square_name((plb_square)wanted->to));
    plb_status status = plb_state_require_moves(state, error);
    if (status != PLB_OK)
        return status;
    if (!pieces)
        return refuse_absent(state, wanted->kind, wanted->from, error);
    return plb_refuse_pieces(state, pieces, wanted->to, error);
}

PLB_INLINE plb_status find_fitting(const plb_position *position, pattern *wanted, plb_move *move,
                                   plb_error *error)
{
    const plb_state *state = state_of(position);
    plb_squares own = state->board.side[state->turn];
    if (PLB_UNLIKELY(!several(wanted->from))) {
        size_t from = first_square(wanted->from);
        if (wanted->kind == PLB_NO_KIND || wanted->kind == state_kind_at(state, from))
            return plb_position_find_move(position, (plb_square)from, (plb_square)wanted->to,
                                          wanted->promotion, move, error);
    }
    if (wanted->kind == PLB_NO_KIND)
        wanted->kind = PLB_PAWN;
    plb_squares pieces = own & state_pieces(state, wanted->kind);
    if (wanted->kind == PLB_PAWN && wanted->from == ALL_SQUARES) {
        if (wanted->captures)
            pieces &= ~whole_file(wanted->to);
        else
            wanted->from = whole_file(wanted->to);
    }
    pieces &= wanted->from;

    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, pieces, bit(wanted->to) & ~own, moves);
    plb_move found = PLB_NO_MOVE;
    plb_squares fitting = 0;
    for (size_t i = 0; i < count; i++) {
        if (move_promotion(moves[i]) == wanted->promotion) {
            found = moves[i];
            fitting |= bit(move_from(found));
        }
    }
    if (PLB_UNLIKELY(!fitting || several(fitting)))
        return refuse(state, wanted, pieces, fitting, error);
    *move = found;
    return PLB_OK;
}

/* PLB_ERR_SYNTAX, and no message, unless the text is a move in plain ASCII without spaces. */
static plb_status parse_plain(const plb_position *position, const char *text, size_t length,
                              plb_move *move, plb_error *error)
{
    const plb_state *state = state_of(position);
    length = without_marks(text, length);
    pattern wanted;
    if (read_pattern(state->rules, text, length, &wanted))
        return find_fitting(position, &wanted, move, error);
    if ((length == 3 || length == 4) && text[length - 3] == '@') {
        plb_kind kind = length == 3 ? PLB_PAWN : rules_kind(state->rules, text[0]);
        if (kind == PLB_NO_KIND || !read_pattern(state->rules, text + length - 2, 2, &wanted))
            return PLB_ERR_SYNTAX;
        return plb_position_find_move(position, PLB_NO_SQUARE, (plb_square)wanted.to, kind, move,
                                      error);
    }
    size_t letters = castling_letters(text, length);
    return letters > 0 ? plb_castling_find(state, letters == 2, move, error) : PLB_ERR_SYNTAX;
}

static size_t without_en_passant(const char *text, size_t length)
{
    static const char *const suffixes[] = { "e.p.", "e.p", "ep" };
    length = without_marks(text, length);
    for (size_t i = 0; i < PLB_COUNT(suffixes); i++) {
        size_t count = strlen(suffixes[i]);
        if (length > count && plb_is_word(text + length - count, count, suffixes[i]))
            return length - count;
    }
    return length;
}

/* Tries again without typography, spaces, "e.p." and capitals for the files. */
static PLB_NOINLINE plb_status parse_loose(const plb_position *position, const char *text,
                                           size_t length, plb_move *move, plb_error *error)
{
    char plain[LONGEST_MOVE] = { 0 };
    size_t count = 0;
    size_t at = 0;
    while (at < length && count < sizeof plain) {
        at += plb_plain_character(text + at, length - at, &plain[count]);
        count += plain[count] != ' ';
    }
    count = without_en_passant(plain, count);
    for (size_t i = 0; i < count; i++) {
        bool is_letter_of_file =
            is_file(plb_lower(plain[i])) && i + 1 < count && is_rank(plain[i + 1]);
        if (is_letter_of_file || plain[i] == 'X')
            plain[i] = plb_lower(plain[i]);
    }
    plb_status status =
        at == length ? parse_plain(position, plain, count, move, error) : PLB_ERR_SYNTAX;
    if (status != PLB_ERR_SYNTAX)
        return status;
    return plb_fail(error, PLB_ERR_SYNTAX, reason_not_a_move,
                    (int)(length < LONGEST_QUOTE ? length : LONGEST_QUOTE), text);
}

static plb_move parse_quickly(const plb_state *state, const char *text, size_t length)
{
    if (length < 2 || length > LONGEST_PLAIN_SAN || !rules_are_orthodox(state->rules))
        return PLB_NO_MOVE;
    uint64_t word = 0;
    for (size_t i = 0; i < length; i++)
        word |= (uint64_t)(text[i] ? (unsigned char)text[i] : ' ') << 8 * i;
    return find_plain_san(state, state->turn, split_plain_san(word, length));
}

plb_status plb_parse_move(const plb_position *position, const char *text, size_t length,
                          plb_move *move, plb_error *error)
{
    plb_move found = parse_quickly(state_of(position), text, length);
    if (found != PLB_NO_MOVE) {
        *move = found;
        return PLB_OK;
    }
    plb_status status = parse_plain(position, text, length, move, error);
    return status == PLB_ERR_SYNTAX ? parse_loose(position, text, length, move, error) : status;
}

plb_status plb_position_parse_move(const plb_position *position, const char *text, plb_move *move,
                                   plb_error *error)
{
    return plb_parse_move(position, text, strlen(text), move, error);
}
