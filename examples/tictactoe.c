/* A third game for the match interface, and a host that plays it.
 * See docs/programmers/adding-a-game.md. */
#include <plyboard/plyboard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The game ---- */

enum {
    CELLS = 9
};

typedef struct {
    char cells[CELLS + 1]; /* row by row: 'x', 'o' or '.' */
    uint32_t marks;
} grid;

static plb_status refuse(plb_error *error, plb_status code, const char *message)
{
    snprintf(error->message, sizeof error->message, "%s", message);
    return code;
}

static int turn(const grid *g)
{
    return (int)(g->marks % 2);
}

static bool has_line(const grid *g)
{
    static const int lines[][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
                                    { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char first = g->cells[lines[i][0]];
        if (first != '.' && first == g->cells[lines[i][1]] && first == g->cells[lines[i][2]])
            return true;
    }
    return false;
}

static void mark(grid *g, int64_t cell)
{
    g->cells[cell] = "xo"[turn(g)];
    g->marks++;
}

static bool read_cell(plb_json object, int64_t *cell)
{
    return plb_json_integer(plb_json_get(object, "cell"), 0, CELLS - 1, cell);
}

static plb_status create(void *user, void **state, plb_json options, plb_random *random,
                         plb_error *error)
{
    (void)user;
    (void)options;
    (void)random;
    grid *g = malloc(sizeof *g);
    if (!g)
        return refuse(error, PLB_ERR_NO_MEMORY, "out of memory");
    *g = (grid){ .cells = "........." };
    *state = g;
    return PLB_OK;
}

static void progress(const void *state, plb_match_progress *now)
{
    const grid *g = state;
    now->seats = 2;
    now->turn = turn(g);
    now->ply = g->marks;
}

static void legal(const void *state, int seat, plb_json_writer *out)
{
    const grid *g = state;
    for (int cell = 0; cell < CELLS; cell++) {
        if (seat != turn(g) || g->cells[cell] != '.')
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "action", "mark");
        plb_json_put_integer(out, "cell", cell);
        plb_json_close(out);
    }
}

/* The rules live here: it works on a copy, and tells what follows as events. */
static plb_status decide(const void *state, const plb_match_request *request,
                         plb_match_events *events, plb_error *error)
{
    grid after = *(const grid *)state;
    int64_t cell = 0;
    if (strcmp(request->name, "mark") != 0 || !read_cell(request->action, &cell))
        return refuse(error, PLB_ERR_ARGUMENT, "mark a cell from 0 to 8");
    if (after.cells[cell] != '.')
        return refuse(error, PLB_ERR_ILLEGAL, "that cell is taken");

    plb_json_put_integer(plb_match_events_add(events, "mark", request->seat), "cell", cell);
    mark(&after, cell);
    if (has_line(&after))
        plb_match_events_end(events, "three_in_a_row", request->seat);
    else if (after.marks == CELLS)
        plb_match_events_end(events, "full_board", PLB_NO_SEAT);
    return PLB_OK;
}

/* This never looks for a line: who won is in the "end" event, which the match applies itself. */
static plb_status apply(void *state, const char *type, int seat, plb_json event, int64_t now,
                        plb_error *error)
{
    (void)now;
    grid *g = state;
    int64_t cell = 0;
    if (strcmp(type, "mark") != 0)
        return refuse(error, PLB_ERR_ARGUMENT, "tic-tac-toe has no such event");
    if (seat != turn(g) || !read_cell(event, &cell) || g->cells[cell] != '.')
        return refuse(error, PLB_ERR_INVALID, "the event's mark is impossible");
    mark(g, cell);
    return PLB_OK;
}

static void view(const void *state, plb_view_detail detail, bool over, plb_json_writer *out)
{
    (void)detail;
    (void)over;
    plb_json_put_string(out, "cells", ((const grid *)state)->cells);
}

static const plb_match_game tictactoe = {
    .size = sizeof(plb_match_game),
    .name = "tictactoe",
    .move_action = "mark",
    .create = create,
    .destroy = free,
    .progress = progress,
    .legal = legal,
    .decide = decide,
    .apply = apply,
    .view = view,
};

/* ---- A host, which would serve any game ---- */

/* A server would store the events between deciding and applying them. This prints them. */
static plb_status act(plb_match *match, plb_match_events *events, int seat, const char *action,
                      uint64_t *count, plb_error *error)
{
    plb_status status = plb_match_decide(match, seat, action, 0, 0, events, error);
    for (size_t i = 0; status == PLB_OK && i < plb_match_events_count(events); i++) {
        puts(plb_match_events_at(events, i));
        status = plb_match_apply(match, plb_match_events_at(events, i), ++*count, error);
    }
    return status;
}

int main(void)
{
    static const int cells[] = { 4, 1, 0, 8, 6, 3, 2 };
    plb_match *match = NULL;
    plb_match_events *events = NULL;
    plb_error error;
    uint64_t count = 0;
    char text[128];

    plb_status status = plb_match_new(&match, &tictactoe, NULL, 0, &error);
    if (status == PLB_OK)
        status = plb_match_events_new(&events, &error);
    if (status == PLB_OK)
        status = act(match, events, PLB_NO_SEAT, "{\"action\": \"start\"}", &count, &error);
    for (size_t i = 0; status == PLB_OK && i < sizeof cells / sizeof *cells; i++) {
        snprintf(text, sizeof text, "{\"action\": \"mark\", \"cell\": %d}", cells[i]);
        status = act(match, events, plb_match_turn(match), text, &count, &error);
    }
    if (status == PLB_OK)
        plb_match_view(match, PLB_VIEW_FULL, 0, text, sizeof text);
    bool first_seat_won = status == PLB_OK && plb_match_winner(match) == 0;
    puts(status == PLB_OK ? text : error.message);

    plb_match_events_free(events);
    plb_match_free(match);
    return first_seat_won ? EXIT_SUCCESS : EXIT_FAILURE;
}
