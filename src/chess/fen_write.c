#include <inttypes.h>

#include "chess/castling.h"
#include "chess/en_passant.h"
#include "chess/fen.h"

static void write_rank(const plb_state *state, int rank, plb_buffer *out)
{
    char text[8];
    size_t length = 0;
    bool after_empty = false;
    for (int file = 0; file < 8; file++) {
        plb_piece piece = plb_state_piece_at(state, 8 * rank + file);
        if (piece.kind != PLB_NO_KIND)
            text[length++] = plb_rules_piece_letter(state->rules, piece);
        else if (after_empty)
            text[length - 1]++;
        else
            text[length++] = '1';
        after_empty = piece.kind == PLB_NO_KIND;
    }
    plb_buffer_append(out, text, length);
}

size_t plb_fen_write(const plb_state *state, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(state, rank, &out);
        if (rank > 0)
            plb_buffer_put(&out, '/');
    }
    plb_buffer_puts(&out, state->turn == PLB_WHITE ? " w " : " b ");
    plb_castling_write(state, &out);
    plb_buffer_printf(&out, " %s %" PRIu32 " %" PRIu32,
                      plb_square_name(square_or_none(en_passant_square(&state->board))),
                      state->halfmove_clock, state->move_number);
    return out.length;
}

size_t plb_position_fen(const plb_position *position, char *text, size_t size)
{
    return plb_fen_write(state_of(position), text, size);
}
