/* Adds a way to win: take the enemy's last queen. Then plays a game that ends so. */
#include <plyboard/plyboard.h>
#include <stdio.h>

static bool has_won(const plb_position *position, plb_color color, void *user)
{
    const plb_kind *prey = user;
    plb_color enemy = color == PLB_WHITE ? PLB_BLACK : PLB_WHITE;
    return plb_position_pieces(position, enemy, *prey) == 0;
}

static plb_status play(const plb_rules *rules, plb_outcome *outcome, plb_error *error)
{
    plb_game_options options = { .size = sizeof options, .rules = rules };
    plb_game *game;
    plb_status status = plb_game_new(&game, &options, error);
    if (status == PLB_OK)
        status = plb_game_start(game, 0, error);
    const char *const moves[] = { "e4", "e5", "Nf3", "Qg5", "Nxg5" };
    for (size_t i = 0; i < sizeof moves / sizeof *moves && status == PLB_OK; i++)
        status = plb_game_play_text(game, PLB_NO_COLOR, moves[i], error);
    if (status == PLB_OK) {
        char pgn[512];
        plb_game_pgn(game, pgn, sizeof pgn);
        fputs(pgn, stdout);
        *outcome = plb_game_outcome(game);
    }
    plb_game_free(game);
    return status;
}

int main(void)
{
    plb_kind prey = PLB_QUEEN;
    plb_goal goal = {
        .size = sizeof goal,
        .name = "Queen hunt",
        .summary = "Take the enemy's last queen, or give checkmate, to win.",
        .has_won = has_won,
        .user = &prey,
    };

    /* The base is standard chess here. It could be any variant, also one from a file. */
    const plb_rules *rules;
    plb_outcome outcome = { PLB_ACTIVE, PLB_NO_COLOR };
    plb_error error;
    if (plb_rules_with_goal(&rules, NULL, &goal, &error) != PLB_OK ||
        play(rules, &outcome, &error) != PLB_OK)
        fprintf(stderr, "%s\n", error.message);
    plb_rules_release(rules);
    return outcome.reason == PLB_VARIANT_END && outcome.winner == PLB_WHITE ? 0 : 1;
}
