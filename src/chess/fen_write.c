#include <inttypes.h>

#include "chess/castling.h"
#include "chess/en_passant.h"
#include "chess/fen.h"

static void write_rank(const plb_state *state, int rank, plb_buffer *out)
{
    char text[16];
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
        if (state->extras.promoted & bit(8 * rank + file))
            text[length++] = '~';
        after_empty = piece.kind == PLB_NO_KIND;
    }
    plb_buffer_append(out, text, length);
}

static void write_pockets(const plb_state *state, plb_buffer *out)
{
    plb_buffer_put(out, '[');
    for (plb_color side = PLB_WHITE; side <= PLB_BLACK; side++) {
        for (plb_kind kind = PLB_QUEEN; kind >= PLB_PAWN; kind--) {
            for (int i = 0; i < state->extras.pocket[side][kind]; i++)
                plb_buffer_put(out,
                               plb_rules_piece_letter(state->rules, (plb_piece){ side, kind }));
        }
    }
    plb_buffer_put(out, ']');
}

size_t plb_fen_write(const plb_state *state, char *text, size_t size)
{
    plb_buffer out = plb_buffer_over(text, size);
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(state, rank, &out);
        if (rank > 0)
            plb_buffer_put(&out, '/');
    }
    if (state->rules->pockets)
        write_pockets(state, &out);
    plb_buffer_puts(&out, state->turn == PLB_WHITE ? " w " : " b ");
    plb_castling_write(state, &out);
    plb_buffer_put(&out, ' ');
    plb_buffer_puts(&out, plb_square_name(square_or_none(en_passant_square(&state->board))));
    if (state->rules->checks)
        plb_buffer_printf(&out, " %d+%d", state->extras.checks_left[PLB_WHITE],
                          state->extras.checks_left[PLB_BLACK]);
    plb_buffer_printf(&out, " %" PRIu32 " %" PRIu32, state->halfmove_clock, state->move_number);
    return out.length;
}

size_t plb_position_fen(const plb_position *position, char *text, size_t size)
{
    return plb_fen_write(state_of(position), text, size);
}
