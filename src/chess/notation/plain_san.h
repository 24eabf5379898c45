/* The fast way to read everyday SAN in standard chess and Chess960: Nf3, exd5, Rae1+, O-O.
 *
 * It looks back from the target square for the piece, and proves the move by asking whether the
 * king would then be attacked. It only ever accepts: what it passes over, right or wrong, goes to
 * move_read.c. Which piece moves, and whether it captures or checks, is close to random from
 * move to move, so those select by tables and masks and not by branches. */
#ifndef PLB_CHESS_NOTATION_PLAIN_SAN_H
#define PLB_CHESS_NOTATION_PLAIN_SAN_H

#include "chess/board/castling.h"

enum {
    LONGEST_PLAIN_SAN = 7
};

/* Where to find a kind's pieces and its reach, as offsets in plb_board and in plb_tables. */
typedef struct {
    uint8_t within, also;
    int8_t excluding; /* -1 if the pieces are those that are not in `also` */
    uint16_t reach[2];
} plb_san_piece;

typedef struct {
    plb_squares origins[256]; /* the squares of a file or a rank */
    uint8_t kind[256];        /* by a move's first character */
    plb_san_piece pieces[PLB_KING + 1];
} plb_san_alphabet;

extern PLB_HIDDEN const plb_san_alphabet plb_san_letters;

PLB_INLINE plb_squares all_if(bool condition)
{
    return -(plb_squares)condition;
}

PLB_INLINE const plb_squares *sets_at(const void *base, size_t offset)
{
    return (const plb_squares *)((const char *)base + offset);
}

/* Both sides' pieces of one kind, not pawns, that could go to `to` if nothing stood between. */
PLB_INLINE plb_squares pieces_in_range(const plb_board *board, plb_kind kind, size_t to)
{
    const plb_san_piece *piece = &plb_san_letters.pieces[kind];
    plb_squares reach =
        sets_at(&plb_tables, piece->reach[0])[to] | sets_at(&plb_tables, piece->reach[1])[to];
    return reach & *sets_at(board, piece->within) &
           (*sets_at(board, piece->also) ^ (plb_squares)(int64_t)piece->excluding);
}

PLB_INLINE bool is_clear(const plb_board *board, size_t from, size_t to)
{
    return !(plb_tables.between[to][from] & board_occupied(board));
}

/* Whether the mover's king would be safe. Not for castling or en passant. */
PLB_INLINE bool leaves_king_safe(const plb_board *board, int side, plb_squares from, size_t to)
{
    plb_squares king = board->kings & board->side[side];
    size_t place = first_square(king ^ ((from | bit(to)) & all_if(king == from)));
    plb_squares occupied = (board_occupied(board) ^ from) | bit(to);
    return !(board_attackers(board, !side, place, occupied) & ~bit(to));
}

/* `lead` is the text before the square, with its first byte lowest: nothing, or a file and 'x'. */
PLB_INLINE plb_squares plain_pawn(const plb_board *board, int side, uint64_t lead, size_t to)
{
    plb_squares target = bit(to) & ~BACK_RANKS;
    plb_squares empty = ~board_occupied(board);
    plb_squares behind = forward(!side, target & empty);
    plb_squares pushing = behind | (forward(!side, behind & empty) & own_rank(side, 2));
    plb_squares capturing =
        pawn_attacks(!side, target & board->side[!side]) & plb_san_letters.origins[lead & 0xff];
    return board->pawns & board->side[side] &
           ((pushing & all_if(lead == 0)) | (capturing & all_if(lead >> 8 == 'x')));
}

/* `lead` is the piece letter, at most one file or rank, and perhaps 'x'. */
PLB_INLINE plb_squares plain_piece(const plb_board *board, int side, plb_kind kind, uint64_t lead,
                                   size_t to)
{
    uint64_t hint = lead >> 8;
    hint &= ~all_if(hint == 'x');
    plb_squares pieces = pieces_in_range(board, kind, to) & board->side[side];
    if (PLB_UNLIKELY(hint != 0)) {
        plb_squares origins = plb_san_letters.origins[hint & 0xff];
        pieces &= origins & all_if((hint >> 8 == 0) | (hint >> 8 == 'x'));
    }
    if (PLB_UNLIKELY(several(pieces))) {
        FOR_EACH_SQUARE (from, pieces)
            pieces ^= bit(from) & all_if(!is_clear(board, from, to));
        pieces &= all_if(!several(pieces));
    }
    if (PLB_UNLIKELY(!pieces || (board->side[side] & bit(to)) ||
                     !is_clear(board, first_square(pieces), to)))
        return 0;
    return pieces;
}

PLB_INLINE plb_move plain_castling(const plb_board *board, int side, uint64_t text)
{
    uint64_t kingside = 'O' | '-' << 8 | 'O' << 16;
    size_t king = first_square(board->kings & board->side[side]);
    plb_move move = PLB_NO_MOVE;
    plb_sink sink = { .listing = true, .moves = &move };
    if ((text == kingside || text == (kingside | kingside << 16)) &&
        !board_attacks(board, !side, king, board_occupied(board)))
        add_castling(&sink, board, side, king, text == kingside ? -bit(king) : bit(king) - 1);
    return move;
}

PLB_INLINE uint64_t first_bytes(uint64_t word, size_t count)
{
    return word & ((UINT64_C(1) << 8 * count) - 1);
}

/* What a word says, before the board is asked. */
typedef struct {
    uint64_t lead; /* the text before the square; the whole text if there is no square */
    size_t to;     /* above 63 if there is none */
    plb_kind kind;
} plb_plain_word;

/* `word` holds 2 to LONGEST_PLAIN_SAN bytes, none of them NUL, with the first lowest; later bytes
 * are ignored. */
PLB_INLINE plb_plain_word split_plain_san(uint64_t word, size_t length)
{
    uint8_t last = (uint8_t)(word >> 8 * (length - 1));
    length -= (last | ('+' ^ '#')) == '+';
    uint64_t square = word >> (8 * (length - 2) & 63);
    size_t file = (uint8_t)(square - 'a');
    size_t rank = (uint8_t)((square >> 8) - '1');
    if (PLB_UNLIKELY((file | rank) > 7 || length < 2))
        return (plb_plain_word){ .lead = first_bytes(word, length), .to = 64 };
    return (plb_plain_word){ first_bytes(word, length - 2), 8 * rank + file,
                             (plb_kind)plb_san_letters.kind[word & 0xff] };
}

/* The square from which the piece legally goes to word.to, as a set; or 0. */
PLB_INLINE plb_squares plain_origin(const plb_board *board, int side, plb_plain_word word)
{
    plb_squares from = word.kind == PLB_PAWN
                           ? plain_pawn(board, side, word.lead, word.to)
                           : plain_piece(board, side, word.kind, word.lead, word.to);
    return PLB_LIKELY(from && leaves_king_safe(board, side, from, word.to)) ? from : 0;
}

/* The legal move that a word names, or PLB_NO_MOVE. */
PLB_INLINE plb_move find_plain_san(const plb_state *state, int side, plb_plain_word word)
{
    if (PLB_UNLIKELY(word.to > 63))
        return plain_castling(&state->board, side, word.lead);
    plb_squares from = plain_origin(&state->board, side, word);
    return from ? make_plain_move(word.kind, first_square(from), word.to) : PLB_NO_MOVE;
}

#endif
