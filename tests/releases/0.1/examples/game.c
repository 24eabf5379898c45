/* Plays Scholar's mate through the game API, and prints its events and one refusal. */
#include <plyboard/plyboard.h>
#include <stdio.h>

static void print_event(const plb_game *game, const plb_game_event *event, void *user)
{
    const char *name = plb_game_player_name(game, event->color);
    if (event->type == PLB_GAME_MOVED)
        fprintf(user, "%-5s plays %-5s  %s\n", name, event->move->san, event->fen);
    else if (event->type == PLB_GAME_CHECK)
        fprintf(user, "%s is in check\n", name);
    else if (event->type == PLB_GAME_ENDED)
        fprintf(user, "%s wins by %s\n", name, plb_reason_name(event->outcome.reason));
}

static plb_status play(plb_game *game, plb_error *error)
{
    plb_status status = plb_game_subscribe(game, print_event, stdout, NULL, error);
    if (status == PLB_OK)
        status = plb_game_start(game, 0, error);
    if (status != PLB_OK)
        return status;

    /* A refused move changes nothing, and says why. */
    if (plb_game_play_text(game, PLB_WHITE, "Bc4", error) != PLB_OK)
        printf("Bc4 is refused (%s): %s\n", plb_status_name(error->code), error->message);

    /* A move is given by its squares, or as SAN or UCI. */
    status = plb_game_play_squares(game, PLB_WHITE, plb_square_parse("e2"), plb_square_parse("e4"),
                                   PLB_NO_KIND, error);
    const char *const moves[] = { "e5", "Bc4", "b8c6", "Qh5", "Nf6", "Qxf7" };
    for (size_t i = 0; i < sizeof moves / sizeof *moves && status == PLB_OK; i++)
        status = plb_game_play_text(game, PLB_NO_COLOR, moves[i], error);
    return status;
}

int main(void)
{
    plb_game_options options = {
        .size = sizeof options,
        .id = "lesson-1",
        .white_id = "p1",
        .white_name = "Alice",
        .black_id = "p2",
        .black_name = "Bob",
    };
    plb_game *game;
    plb_error error;
    if (plb_game_new(&game, &options, &error) != PLB_OK || play(game, &error) != PLB_OK) {
        fprintf(stderr, "%s\n", error.message);
        plb_game_free(game);
        return 1;
    }
    char history[256];
    plb_game_history_san(game, history, sizeof history);
    puts(history);
    plb_game_free(game);
    return 0;
}
