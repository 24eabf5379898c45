/* Adds a cell effect to snakes and ladders: whoever lands on it swaps places with the leader. */
#include <plyboard/snakes.h>
#include <stdio.h>
#include <string.h>

static const char BOARD[] = "size 20\n"
                            "ladder 2 17\n"
                            "swap 4\n";

static void swap_with_leader(plb_snakes_landing *landing, void *user)
{
    (void)user;
    plb_snakes_position *position = &landing->position;
    int32_t leader = position->turn;
    for (int32_t seat = 0; seat < position->players; seat++) {
        if (!position->resigned[seat] && position->squares[seat] > position->squares[leader])
            leader = seat;
    }
    int32_t here = position->squares[position->turn];
    position->squares[position->turn] = position->squares[leader];
    position->squares[leader] = here;
}

static void print_step(const plb_snakes_game *game, const plb_snakes_event *event, void *user)
{
    (void)game;
    (void)user;
    if (event->type == PLB_SNAKES_EVENT_STEP)
        printf("seat %d: %-6s %2d -> %d\n", event->step.seat,
               plb_snakes_step_name(event->step.kind), event->step.from, event->step.to);
}

static plb_status make_rules(plb_snakes_rules **rules, plb_error *error)
{
    /* It moves another player's token, so it is not `solitary`, and has no exact odds. */
    static const plb_snakes_effect swap = { .name = "swap", .apply = swap_with_leader };
    plb_snakes_board_options effects = { sizeof effects, .effects = &swap, .effect_count = 1 };
    plb_snakes_board *board = NULL;
    plb_status status = plb_snakes_board_parse(&board, BOARD, strlen(BOARD), &effects, error);
    if (status == PLB_OK) {
        plb_snakes_rules_options options = { .size = sizeof options, .board = board };
        status = plb_snakes_rules_new(rules, &options, error);
    }
    plb_snakes_board_free(board);
    return status;
}

int main(void)
{
    plb_snakes_rules *rules = NULL;
    plb_snakes_game *game = NULL;
    plb_error error;
    plb_status status = make_rules(&rules, &error);
    if (status == PLB_OK)
        status = plb_snakes_game_new(&game, rules, NULL, &error);
    if (status == PLB_OK)
        status = plb_snakes_game_subscribe(game, print_step, NULL, NULL, &error);

    /* Seat 0 climbs to 17, but seat 1 takes its place and goes on to win. */
    static const int32_t rolls[] = { 2, 4, 1, 3 };
    for (size_t i = 0; i < sizeof rolls / sizeof *rolls && status == PLB_OK; i++)
        status = plb_snakes_game_play(game, rolls[i], &error);
    if (status != PLB_OK)
        fprintf(stderr, "%s\n", error.message);
    bool as_told = status == PLB_OK && plb_snakes_game_position(game).winner == 1;
    plb_snakes_game_free(game);
    plb_snakes_rules_free(rules);
    return as_told ? 0 : 1;
}
