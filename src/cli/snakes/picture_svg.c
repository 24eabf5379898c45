/* A board as SVG, fit to print and play on. */
#include <math.h>

#include "base/compiler.h"
#include "cli/snakes/picture.h"

static const double PI = 3.14159265358979323846;

enum {
    CELL = 64,
    MARGIN = 8,
    RUNG_GAP = 14,
    WAVE_LENGTH = 130,
    POINTS_PER_WAVE = 20,
    MOST_WAVES = 6, /* with MOST_RUNGS, bounds the size of a picture of many long jumps */
    MOST_RUNGS = 60
};

static const char STYLE[] =
    "text{font:600 14px sans-serif;fill:#2b2b2b;stroke:#fffdf5;stroke-width:3px;"
    "stroke-linejoin:round;paint-order:stroke}"
    ".effect{font-size:13px;fill:#5b2a86;text-anchor:middle}"
    ".ladder{fill:none;stroke:#8a5a2b;stroke-width:3;stroke-linecap:round}"
    ".snake{stroke:#2b2b2b;stroke-width:1;stroke-linejoin:round}";

typedef struct {
    double x, y;
} point;

typedef struct {
    plb_buffer *out;
    int32_t columns;
    int32_t rows;
} sheet;

static point centre(const sheet *s, int32_t square)
{
    int32_t row = (square - 1) / s->columns;
    int32_t column = cli_snakes_wind(s->columns, row, (square - 1) % s->columns);
    return (point){ MARGIN + (column + 0.5) * CELL, MARGIN + (s->rows - row - 0.5) * CELL };
}

static const char *ground(plb_snakes_cell cell, int32_t last)
{
    if (cell.square == last)
        return "#ffd75e";
    if (cell.kind == PLB_SNAKES_PLAIN)
        return cell.square % 2 == 0 ? "#efe6cc" : "#fffaeb";
    if (cell.kind == PLB_SNAKES_LADDER)
        return "#cfe8c4";
    return cell.kind == PLB_SNAKES_SNAKE ? "#f6cfc7" : "#e2d5f2";
}

/* Opens a group whose x axis runs along the jump from its start. Returns the jump's length. */
static double open_jump(const sheet *s, plb_snakes_cell cell)
{
    point from = centre(s, cell.square);
    point to = centre(s, cell.value);
    plb_buffer_printf(s->out,
                      "<g class=\"%s\" transform=\"translate(%.0f %.0f) rotate(%.3f)\">"
                      "<title>%s from %d to %d</title>",
                      cell.name, from.x, from.y + 6, atan2(to.y - from.y, to.x - from.x) * 180 / PI,
                      cell.name, cell.square, cell.value);
    return hypot(to.x - from.x, to.y - from.y);
}

static void draw_ladder(const sheet *s, plb_snakes_cell cell)
{
    double length = open_jump(s, cell);
    int rungs = (int)fmin(length / RUNG_GAP, MOST_RUNGS);
    plb_buffer_printf(s->out, "<path d=\"M0 -8H%.0fM0 8H%.0f", length, length);
    for (int i = 0; i < rungs; i++)
        plb_buffer_printf(s->out, "M%.1f -8V8", length * (i + 0.5) / rungs);
    plb_buffer_puts(s->out, "\"/></g>\n");
}

static void draw_snake(const sheet *s, plb_snakes_cell cell, size_t index)
{
    static const char *const skins[] = { "#d1495b", "#2a9d8f", "#e08e2b", "#4477c4", "#8e5bb5" };
    double length = open_jump(s, cell);
    int waves = (int)fmin(ceil(length / WAVE_LENGTH), MOST_WAVES);
    int points = waves * POINTS_PER_WAVE;
    plb_buffer_printf(s->out, "<g fill=\"%s\"><path d=\"M", skins[index % PLB_COUNT(skins)]);
    /* Down one flank to the tail, and back up the other. */
    for (int i = 0; i <= 2 * points; i++) {
        double along = (double)(i <= points ? i : 2 * points - i) / points;
        double sway = fmin(length / 12, 11) * sin(2 * PI * waves * along) * fmin(1, 6 * along);
        double girth = 6 * sqrt(1 - along * along * along * along) * (1 - along / 2);
        plb_buffer_printf(s->out, "%.1f %.1f ", along * length,
                          sway + (i <= points ? girth : -girth));
    }
    plb_buffer_puts(s->out, "Z\"/><path d=\"M-11 0h-6l-4 -3m4 3l-4 3\" fill=\"none\"/>"
                            "<ellipse rx=\"12\" ry=\"9\"/></g>"
                            "<circle cx=\"-4\" cy=\"-4\" r=\"2.2\" fill=\"#fff\"/>"
                            "<circle cx=\"-4\" cy=\"4\" r=\"2.2\" fill=\"#fff\"/></g>\n");
}

static void draw_words(const sheet *s, plb_snakes_cell cell)
{
    point at = centre(s, cell.square);
    plb_buffer_printf(s->out, "<text x=\"%.0f\" y=\"%.0f\">%d</text>\n", at.x - 28, at.y - 16,
                      cell.square);
    if (cell.kind < PLB_SNAKES_MOVE)
        return;
    plb_buffer_printf(s->out, "<text class=\"effect\" x=\"%.0f\" y=\"%.0f\">", at.x, at.y + 12);
    if (cell.kind == PLB_SNAKES_MOVE)
        plb_buffer_printf(s->out, "go %+d", cell.value);
    else if (cell.kind == PLB_SNAKES_MISS)
        plb_buffer_printf(s->out, "miss %d", cell.value);
    else
        plb_buffer_puts(s->out, cell.name);
    plb_buffer_puts(s->out, "</text>\n");
}

void cli_snakes_board_svg(plb_buffer *out, const plb_snakes_board *board)
{
    int32_t last = plb_snakes_board_squares(board);
    sheet s = { out, cli_snakes_columns(board), 0 };
    s.rows = (last + s.columns - 1) / s.columns;
    plb_buffer_printf(out,
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                      "role=\"img\">\n<title>A snakes and ladders board of %d squares</title>\n"
                      "<style>%s</style>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                      s.columns * CELL + 2 * MARGIN, s.rows * CELL + 2 * MARGIN, last, STYLE);
    for (int32_t square = 1; square <= last; square++) {
        point at = centre(&s, square);
        plb_buffer_printf(out,
                          "<rect x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                          "stroke=\"#b9ad8b\"/>\n",
                          at.x - CELL / 2.0, at.y - CELL / 2.0, CELL, CELL,
                          ground(plb_snakes_board_cell(board, square), last));
    }
    for (int32_t square = 1; square <= last; square++) {
        if (plb_snakes_board_cell(board, square).kind == PLB_SNAKES_LADDER)
            draw_ladder(&s, plb_snakes_board_cell(board, square));
    }
    size_t snakes = 0;
    for (int32_t square = 1; square <= last; square++) {
        if (plb_snakes_board_cell(board, square).kind == PLB_SNAKES_SNAKE)
            draw_snake(&s, plb_snakes_board_cell(board, square), snakes++);
    }
    for (int32_t square = 1; square <= last; square++)
        draw_words(&s, plb_snakes_board_cell(board, square));
    plb_buffer_puts(out, "</svg>\n");
}
