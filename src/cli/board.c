#include "cli/board.h"

#include "os/terminal.h"

/* From the terminal's palette of 256: middle tones, on which both white and black show. */
enum {
    LIGHT_SQUARE = 180,
    DARK_SQUARE = 137,
    LIGHT_MARKED = 143,
    DARK_MARKED = 100,
    CHECKED = 167,
    WHITE_PIECE = 231,
    BLACK_PIECE = 16
};

static int background(const plb_position *position, plb_square square, bool marked)
{
    if (square == plb_position_king(position, plb_position_turn(position)) &&
        plb_position_checkers(position))
        return CHECKED;
    if ((square / 8 + square % 8) % 2 == 0)
        return marked ? DARK_MARKED : DARK_SQUARE;
    return marked ? LIGHT_MARKED : LIGHT_SQUARE;
}

static void draw_in_colour(FILE *out, const plb_position *position, plb_square square, bool marked)
{
    /* Solid figurines for both sides. The selector after the pawn keeps it from being an emoji. */
    static const char *const figurines[] = { " ", "♟\uFE0E", "♞", "♝", "♜", "♛", "♚" };
    plb_piece piece = plb_position_piece_at(position, square);
    char letter[2] = { plb_rules_piece_letter(plb_position_rules(position), piece), '\0' };
    fprintf(out, "\033[48;5;%d;38;5;%dm %s \033[0m", background(position, square, marked),
            piece.color == PLB_WHITE ? WHITE_PIECE : BLACK_PIECE,
            piece.kind <= PLB_KING ? figurines[piece.kind] : letter);
}

static void draw_plain(FILE *out, const plb_position *position, plb_square square, bool marked)
{
    plb_piece piece = plb_position_piece_at(position, square);
    char letter = plb_rules_piece_letter(plb_position_rules(position), piece);
    fprintf(out, marked ? "[%c]" : " %c ", letter ? letter : '.');
}

void cli_draw_board(FILE *out, const plb_position *position, plb_color bottom, plb_squares marked)
{
    bool colour = os_wants_colour(out);
    int flip = bottom == PLB_BLACK ? 7 : 0;
    for (int row = 7; row >= 0; row--) {
        int rank = row ^ flip;
        fprintf(out, " %d ", rank + 1);
        for (int column = 0; column < 8; column++) {
            plb_square square = 8 * rank + (column ^ flip);
            (colour ? draw_in_colour : draw_plain)(out, position, square, marked >> square & 1);
        }
        fputc('\n', out);
    }
    fputs("  ", out);
    for (int column = 0; column < 8; column++)
        fprintf(out, "  %c", 'a' + (column ^ flip));
    fputc('\n', out);
}
