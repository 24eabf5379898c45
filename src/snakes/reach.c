/* Which squares a token can reach, and from which it can finish. */
#include <stdlib.h>

#include "snakes/rules.h"

/* Every possible roll from every square, as lists of arrows that share a target. */
typedef struct {
    int32_t last;
    int32_t rolls;   /* arrow i starts on square i / rolls */
    int32_t *target; /* for each arrow */
    int32_t *next;   /* for each arrow, another with the same target, or -1 */
    int32_t *first;  /* for each square, an arrow that ends on it, or -1 */
    int32_t *queue;
} graph;

static void add_arrows(graph *g, const plb_snakes_rules *rules)
{
    for (int32_t square = 0; square <= g->last; square++)
        g->first[square] = -1;
    for (int32_t square = 0, arrow = 0; square < g->last; square++) {
        for (int32_t roll = 1; roll <= g->rolls; roll++, arrow++) {
            int32_t target = square;
            if (plb_snakes_dice_show(&rules->dice, roll)) {
                /* An effect that we cannot foresee may lead anywhere, the end included. */
                snakes_outcome outcome = plb_snakes_outcome(rules, square, roll);
                target = outcome.unknown ? g->last : outcome.square;
            }
            g->target[arrow] = target;
            g->next[arrow] = g->first[target];
            g->first[target] = arrow;
        }
    }
}

static void visit(const graph *g, uint8_t *marks, uint8_t mark, int32_t square, int32_t *count)
{
    if (!(marks[square] & mark))
        g->queue[(*count)++] = square;
    marks[square] |= mark;
}

static void mark_forwards(const graph *g, uint8_t *marks)
{
    int32_t count = 0;
    visit(g, marks, SNAKES_REACHED, 0, &count);
    for (int32_t i = 0; i < count; i++) {
        int32_t square = g->queue[i];
        for (int32_t roll = 0; roll < g->rolls && square != g->last; roll++)
            visit(g, marks, SNAKES_REACHED, g->target[square * g->rolls + roll], &count);
    }
}

static void mark_backwards(const graph *g, uint8_t *marks)
{
    int32_t count = 0;
    visit(g, marks, SNAKES_FINISHES, g->last, &count);
    for (int32_t i = 0; i < count; i++) {
        for (int32_t arrow = g->first[g->queue[i]]; arrow >= 0; arrow = g->next[arrow])
            visit(g, marks, SNAKES_FINISHES, arrow / g->rolls, &count);
    }
}

uint8_t *plb_snakes_mark_squares(const plb_snakes_rules *rules)
{
    size_t squares = (size_t)rules->board->last + 1;
    size_t arrows = squares * (size_t)rules->dice.highest;
    uint8_t *marks = calloc(squares, 1);
    int32_t *memory = calloc(2 * (arrows + squares), sizeof *memory);
    if (!marks || !memory) {
        free(marks);
        free(memory);
        return NULL;
    }
    graph g = { .last = rules->board->last,
                .rolls = rules->dice.highest,
                .target = memory,
                .next = memory + arrows,
                .first = memory + 2 * arrows,
                .queue = memory + 2 * arrows + squares };
    add_arrows(&g, rules);
    mark_forwards(&g, marks);
    mark_backwards(&g, marks);
    free(memory);
    return marks;
}
