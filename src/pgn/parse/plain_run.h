/* The inner loop of checking: everyday moves with their numbers and short comments.
 * It takes only what movetext.c would take in the same way, and leaves all else to that.
 * Like the move generator, it is compiled once for each kind of processor. */
#ifndef PLB_PGN_PARSE_PLAIN_RUN_H
#define PLB_PGN_PARSE_PLAIN_RUN_H

#include "chess/movegen/play.h"
#include "chess/notation/plain_san.h"
#include "pgn/syntax/look.h"
#include "pgn/syntax/scan.h"

enum {
    LOOKS_AT_COMMENT = 3,
    ROOM = PGN_LOOK + sizeof(uint64_t) /* a look, and a word that starts at its end */
};

/* Sixteen of each byte that the loop compares with. They are in another file, or else GCC would
 * build each of them anew for every word. */
typedef struct {
    pgn_bytes space, newline, dot, zero, one, nine, brace;
} pgn_repeated_bytes;

extern PLB_HIDDEN const pgn_repeated_bytes plb_pgn_repeated;

/* The word after any spaces and move numbers. Where it ends is found from its first letter alone,
 * as the next word waits for that. *fits tells whether a space ends it, and whether all before it
 * may be passed: a number with a leading zero may be a move, and a line's "1." another game. */
PLB_INLINE pgn_span next_word(const char *at, bool *fits)
{
    const pgn_repeated_bytes *all = &plb_pgn_repeated;
    pgn_bytes bytes = load_bytes(at);
    unsigned letters = top_bits(bytes > all->nine) | 1U << PGN_LOOK;
    unsigned newlines = top_bits(bytes == all->newline);
    unsigned spaces = top_bits(bytes == all->space) | newlines;
    unsigned start = (unsigned)__builtin_ctz(letters);
    unsigned end = (unsigned)__builtin_ctz((spaces & -letters) | 1U << PGN_LOOK);

    /* Before the first letter, what is not below '0' is a digit. */
    unsigned digits = ~top_bits(all->zero > bytes);
    unsigned dots = top_bits(bytes == all->dot);
    unsigned leading_zeros = top_bits(bytes == all->zero) & ~(digits << 1);
    unsigned first_moves = newlines << 1 & top_bits(bytes == all->one) & dots >> 1;
    unsigned stops = ~(spaces | digits | dots) | leading_zeros | first_moves;
    *fits = (end < PGN_LOOK) & !(stops & ~letters & (letters - 1));
    return (pgn_span){ at + start, end - start };
}

/* Where a run leaves its moves, and the comment that stood before each: its text is NULL if there
 * was none. */
typedef struct {
    plb_move *moves;
    pgn_span *comments;
} pgn_run_log;

/* The brace that closes a short comment, such as a clock's reading. NULL if it is longer. Most are
 * as long as the one before, `*usual`, and asking that first lets the processor run ahead. */
PLB_INLINE const char *closing_brace(const char *at, const char *end, unsigned *usual)
{
    for (int i = 0; i < LOOKS_AT_COMMENT && end - at >= 2 * PGN_LOOK + ROOM;
         i++, at += 2 * PGN_LOOK) {
        unsigned braces = top_bits(load_bytes(at) == plb_pgn_repeated.brace) |
                          top_bits(load_bytes(at + PGN_LOOK) == plb_pgn_repeated.brace) << PGN_LOOK;
        if (PLB_LIKELY(braces << (31 - *usual) == 1U << 31))
            return at + *usual;
        if (braces) {
            *usual = (unsigned)__builtin_ctz(braces);
            return at + *usual;
        }
    }
    return NULL;
}

/* A word that has been found, but not yet played. */
typedef struct {
    plb_plain_word san;
    const char *end;
    pgn_span comment; /* just before it */
    unsigned usual;   /* for closing_brace() */
} pgn_token;

PLB_INLINE pgn_token next_token(const char *at, const char *end, unsigned usual)
{
    pgn_token token = { .san.to = 64, .end = at, .usual = usual };
    if (PLB_UNLIKELY(end - at < ROOM))
        return token;
    if (at[1] == '{' && (*at == ' ' || *at == '\n')) {
        const char *brace = closing_brace(at + 2, end, &token.usual);
        if (!brace)
            return token;
        token.comment = span_between(at + 2, brace);
        at = brace + 1;
    }
    bool fits = false;
    pgn_span word = next_word(at, &fits);
    if (PLB_UNLIKELY(!fits || word.length - 2 > LONGEST_PLAIN_SAN - 2))
        return token;
    token.san = split_plain_san(load_word(word.text), word.length);
    token.end = word.text + word.length;
    return token;
}

/* Plays *next, and finds the token after it. That comes first, so that the processor has it ready
 * when it mistakes a branch. `log` may be NULL, which is a constant wherever this is inlined. */
PLB_INLINE bool take_move(plb_state *state, int side, pgn_token *next, const char **at,
                          const char *end, pgn_run_log *log)
{
    pgn_token token = *next;
    *next = next_token(token.end, end, token.usual);
    plb_move move = PLB_NO_MOVE;
    if (PLB_LIKELY(token.san.to < 64)) {
        plb_squares from = plain_origin(&state->board, side, token.san);
        if (!from)
            return false;
        move = make_plain_move(token.san.kind, first_square(from), token.san.to);
        play_plain_on_state(state, side, token.san.kind, first_square(from), token.san.to);
    } else {
        move = plain_castling(&state->board, side, token.san.lead);
        if (move == PLB_NO_MOVE)
            return false;
        state->movegen->play(state, move);
    }
    *at = token.end;
    if (log) {
        *log->moves++ = move;
        *log->comments++ = token.comment;
    }
    return true;
}

PLB_INLINE size_t take_moves(plb_state *state, const char **from, const char *end, size_t most,
                             pgn_run_log *log)
{
    const char *at = *from;
    pgn_token next = next_token(at, end, 0);
    size_t left = most;
    if (state->turn == PLB_BLACK && take_move(state, PLB_BLACK, &next, &at, end, log))
        left--;
    while (left > 0 && state->turn == PLB_WHITE &&
           take_move(state, PLB_WHITE, &next, &at, end, log)) {
        if (--left > 0 && take_move(state, PLB_BLACK, &next, &at, end, log))
            left--;
    }
    *from = at;
    return most - left;
}

/* Plays up to `most` moves, moves *from past them, and gives their number. `log` may be NULL. */
PLB_INLINE size_t take_run(plb_state *state, const char **from, const char *end, size_t most,
                           const pgn_run_log *log)
{
    if (!log)
        return take_moves(state, from, end, most, NULL);
    pgn_run_log next = *log;
    return take_moves(state, from, end, most, &next);
}

size_t plb_pgn_take_run_bmi2(plb_state *state, const char **from, const char *end, size_t most,
                             const pgn_run_log *log);

#endif
