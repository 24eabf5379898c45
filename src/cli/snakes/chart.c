#include "cli/snakes/chart.h"

#include <math.h>

#include "cli/cli.h"
#include "os/terminal.h"

enum {
    TEXT_BARS = 30,
    LONGEST_TEXT_BAR = 56,
    SVG_BARS = 200,
    MOST_CSV_ROWS = 1000000,

    /* The SVG's size, and the edges of its plot. */
    WIDTH = 800,
    HEIGHT = 450,
    LEFT = 80,
    RIGHT = 770,
    TOP = 90,
    BOTTOM = 390
};

/* Bar i covers the `width` turns that follow turn `before + i * width`. */
typedef struct {
    uint32_t before;
    uint32_t width;
    uint32_t count;
    double chance[SVG_BARS + 1];
    double highest;
} bars;

/* The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `size`. */
static double round_step(double size)
{
    double unit = pow(10, floor(log10(size)));
    return unit * (size <= unit ? 1 : size <= 2 * unit ? 2 : size <= 5 * unit ? 5 : 10);
}

/* Leaves out the rarest games at both ends, which would flatten the rest. */
static bars make_bars(const plb_snakes_odds *odds, uint32_t most)
{
    uint32_t first = plb_snakes_odds_quantile(odds, 1e-4);
    uint32_t last = plb_snakes_odds_quantile(odds, 0.995);
    bars b = { .width = (uint32_t)round_step(fmax(1, (last - first + 1.0) / most)) };
    b.before = (first - 1) / b.width * b.width;
    b.count = (last - b.before + b.width - 1) / b.width;
    for (uint32_t i = 0; i < b.count; i++) {
        uint32_t start = b.before + i * b.width;
        b.chance[i] = plb_snakes_odds_by(odds, start + b.width) - plb_snakes_odds_by(odds, start);
        b.highest = fmax(b.highest, b.chance[i]);
    }
    return b;
}

static void print_bar(FILE *out, double length)
{
    static const char *const eighths[] = { "", "▏", "▎", "▍", "▌", "▋", "▊", "▉" };
    bool blocks = os_wants_colour(out);
    long parts = blocks ? lround(8 * length) : 8 * lround(length);
    fputs(parts > 0 ? " " : "", out);
    for (long i = 0; i < parts / 8; i++)
        fputs(blocks ? "█" : "#", out);
    fprintf(out, "%s\n", eighths[parts % 8]);
}

void cli_snakes_chart(FILE *out, const plb_snakes_odds *odds)
{
    bars b = make_bars(odds, TEXT_BARS);
    uint32_t end = b.before + b.count * b.width;
    int label_width = 2 * snprintf(NULL, 0, "%u", end) + 3;
    double room = fmax(1, fmin(os_terminal_columns(out) - label_width - 10, LONGEST_TEXT_BAR));
    char label[32];
    fprintf(out, "%*s  Chance\n", label_width, "Turns");
    for (uint32_t i = 0; i < b.count; i++) {
        uint32_t first = b.before + i * b.width + 1;
        if (b.width == 1)
            snprintf(label, sizeof label, "%u", first);
        else
            snprintf(label, sizeof label, "%u-%u", first, first + b.width - 1);
        fprintf(out, "%*s %6.2f%%", label_width, label, 100 * b.chance[i]);
        print_bar(out, room * b.chance[i] / b.highest);
    }
    double later = plb_snakes_odds_by(odds, UINT32_MAX) - plb_snakes_odds_by(odds, end);
    if (later > 0)
        fprintf(out, "%*s %6.2f%%\n", label_width, "more", 100 * later);
}

/* Where the middle of a turn lies. */
static double x_of(const bars *b, double turn)
{
    return LEFT + (RIGHT - LEFT) * (turn - 0.5 - b->before) / ((double)b->count * b->width);
}

/* Returns the chance at the top of the plot. */
static double draw_axes(plb_buffer *out, const bars *b)
{
    double step = round_step(b->highest / 6);
    int lines = (int)ceil(b->highest / step);
    for (int i = 0; i <= lines; i++) {
        double y = BOTTOM - (double)(BOTTOM - TOP) * i / lines;
        plb_buffer_printf(out,
                          "<path d=\"M%d %.1fH%d\" stroke=\"#ddd\"/>"
                          "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g%%</text>\n",
                          LEFT, y, RIGHT, LEFT - 8, y + 4, 100 * step * i);
    }
    uint32_t span = b->count * b->width;
    uint32_t gap = (uint32_t)round_step(fmax(1, span / 10.0));
    for (uint32_t turn = (b->before / gap + 1) * gap; turn <= b->before + span; turn += gap)
        plb_buffer_printf(out,
                          "<path d=\"M%.1f %dv5\" stroke=\"#333\"/>"
                          "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%u</text>\n",
                          x_of(b, turn), BOTTOM, x_of(b, turn), BOTTOM + 20, turn);
    plb_buffer_printf(out,
                      "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">Turns</text>\n"
                      "<text transform=\"translate(20 %d) rotate(-90)\" text-anchor=\"middle\">",
                      (LEFT + RIGHT) / 2, HEIGHT - 16, (TOP + BOTTOM) / 2);
    if (b->width == 1)
        plb_buffer_puts(out, "Chance to finish on this turn</text>\n");
    else
        plb_buffer_printf(out, "Chance to finish, in bars of %u turns</text>\n", b->width);
    return step * lines;
}

static void draw_marker(plb_buffer *out, const bars *b, const char *name, double turn, int rise)
{
    double x = x_of(b, turn);
    if (x > RIGHT)
        return;
    plb_buffer_printf(out,
                      "<path d=\"M%.1f %dV%d\" stroke=\"#b3402a\" stroke-dasharray=\"4 3\"/>"
                      "<text x=\"%.1f\" y=\"%d\" text-anchor=\"%s\" fill=\"#b3402a\">%s</text>\n",
                      x, BOTTOM, TOP - rise, x + (rise > 16 ? 4 : -4), TOP - rise + 10,
                      rise > 16 ? "start" : "end", name);
}

void cli_snakes_chart_svg(plb_buffer *out, const plb_snakes_odds *odds)
{
    static const char title[] = "Turns for one player to finish";
    const plb_snakes_summary *s = plb_snakes_odds_summary(odds);
    bars b = make_bars(odds, SVG_BARS);
    plb_buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" role=\"img\" "
        "font-family=\"sans-serif\" font-size=\"13\" fill=\"#333\">\n"
        "<title>%s</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
        "<text x=\"%d\" y=\"30\" font-size=\"18\" font-weight=\"600\">%s</text>\n"
        "<text x=\"%d\" y=\"52\">Mean %.2f, standard deviation %.2f, median %u, "
        "mode %u, fewest %u",
        WIDTH, HEIGHT, title, LEFT, title, LEFT, s->mean, s->deviation, s->median, s->mode,
        s->fewest);
    if (s->stranded > 0)
        plb_buffer_printf(out, "; %.3g%% never finish", 100 * s->stranded);
    plb_buffer_puts(out, "</text>\n");
    double top = draw_axes(out, &b);
    double width = (double)(RIGHT - LEFT) / b.count;
    for (uint32_t i = 0; i < b.count; i++) {
        double height = (BOTTOM - TOP) * b.chance[i] / top;
        plb_buffer_printf(
            out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"#4477c4\"/>\n",
            LEFT + (i + 0.08) * width, BOTTOM - height, 0.84 * width, height);
    }
    draw_marker(out, &b, "median", s->median, 16);
    draw_marker(out, &b, "mean", s->mean, 28);
    plb_buffer_puts(out, "</svg>\n");
}

void cli_snakes_csv(plb_buffer *out, const plb_snakes_odds *odds)
{
    uint32_t last = plb_snakes_odds_quantile(odds, 1 - 1e-10);
    if (last > MOST_CSV_ROWS) {
        last = MOST_CSV_ROWS;
        cli_warn("the CSV stops at turn %u, by which %.6g%% of players have finished", last,
                 100 * plb_snakes_odds_by(odds, last));
    }
    plb_buffer_puts(out, "turn,chance,cumulative\n");
    for (uint32_t turn = 1; turn <= last; turn++)
        plb_buffer_printf(out, "%u,%.12g,%.12g\n", turn, plb_snakes_odds_on(odds, turn),
                          plb_snakes_odds_by(odds, turn));
}
