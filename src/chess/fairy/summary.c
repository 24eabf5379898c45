#include "chess/fairy/summary.h"

#include "base/utf8.h"
#include "chess/variants/standard.h"

static const char *const verbs[] = {
    [RESULT_WIN] = "wins", [RESULT_LOSS] = "loses", [RESULT_DRAW] = "draws"
};

void plb_piece_name_write(const plb_defined_piece *piece, char letter, plb_buffer *out)
{
    if (piece->custom) {
        plb_buffer_printf(out, "%c-piece", letter);
        return;
    }
    for (const char *c = piece->key; *c; c++) {
        if (*c != plb_lower(*c))
            plb_buffer_put(out, ' ');
        plb_buffer_put(out, plb_lower(*c));
    }
}

static void write_region(plb_squares region, plb_buffer *out)
{
    if (region == whole_rank(first_square(region))) {
        plb_buffer_printf(out, "rank %zu", first_square(region) / 8 + 1);
        return;
    }
    FOR_EACH_SQUARE (square, region) {
        if (square != first_square(region))
            plb_buffer_puts(out, square == last_square(region) ? " or " : ", ");
        plb_buffer_puts(out, plb_square_name((plb_square)square));
    }
}

static void write_flags(const plb_definition *definition, plb_buffer *out)
{
    for (int side = 0; side < 2; side++) {
        if (!definition->flag_region[side])
            continue;
        plb_buffer_printf(out, " %s wins with any ", side_name(side));
        if (definition->flag_piece[side]) {
            int index = plb_definition_letter(definition, definition->flag_piece[side]) - 'a';
            plb_piece_name_write(&definition->pieces[index], (char)('A' + index), out);
        } else {
            plb_buffer_puts(out, "piece");
        }
        plb_buffer_puts(out, " on ");
        write_region(definition->flag_region[side], out);
        plb_buffer_put(out, '.');
    }
}

static void write_extinction(const plb_definition *definition, plb_buffer *out)
{
    if (definition->extinction == RESULT_NONE)
        return;
    size_t named = 0;
    for (int i = 0; i < LETTERS; i++) {
        if (!plb_definition_counts_extinct(definition, &definition->pieces[i]))
            continue;
        plb_buffer_puts(out, named++ ? " or no " : " A side with no ");
        plb_piece_name_write(&definition->pieces[i], (char)('A' + i), out);
    }
    if (named || definition->extinction_of_all)
        plb_buffer_printf(out, "%s left %s.", named ? "" : " A side with no piece",
                          verbs[definition->extinction]);
}

void plb_summary_write(const plb_definition *definition, plb_buffer *out)
{
    bool has_king = plb_definition_has_king(definition);
    plb_buffer_puts(out, has_king ? plb_standard_rules.summary : "There is no check.");
    write_flags(definition, out);
    write_extinction(definition, out);
    if (definition->stalemate != RESULT_DRAW)
        plb_buffer_printf(out, " A side that is stalemated %s.", verbs[definition->stalemate]);
    for (int i = 0; i < LETTERS; i++) {
        const plb_defined_piece *piece = &definition->pieces[i];
        if (!piece->betza)
            continue;
        plb_buffer_printf(out, " %c", 'A' + i);
        if (!piece->custom) {
            plb_buffer_puts(out, ", the ");
            plb_piece_name_write(piece, '\0', out);
            plb_buffer_put(out, ',');
        }
        plb_buffer_printf(out, "%s%s.", *piece->betza ? " moves as " : " cannot move",
                          piece->betza);
    }
    if (has_king && !definition->castling)
        plb_buffer_puts(out, " There is no castling.");
    if (!definition->double_step)
        plb_buffer_puts(out, " Pawns have no double step.");
}
