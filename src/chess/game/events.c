/* Telling a game's listeners. A game that has none pays for no notation. */
#include "chess/game/game.h"

typedef struct {
    const plb_game *game;
    plb_game_event event;
} delivery;

static void deliver(plb_callback callback, void *user, const void *what)
{
    const delivery *sent = what;
    ((plb_game_listener)callback)(sent->game, &sent->event, user);
}

void plb_game_tell(plb_game *game, plb_game_event_type type, plb_color color, plb_node node)
{
    if (game->listeners.count == 0)
        return;
    char fen[PLB_FEN_SIZE];
    plb_game_fen(game, fen, sizeof fen);
    plb_move_record record;
    delivery sent = { game,
                      { .type = type,
                        .color = color,
                        .move = plb_game_record(game, node, &record) ? &record : NULL,
                        .fen = fen,
                        .outcome = plb_game_outcome(game) } };
    plb_listeners_notify(&game->listeners, deliver, &sent);
}

void plb_game_tell_move(plb_game *game)
{
    plb_game_tell(game, PLB_GAME_MOVED, plb_game_opponent(game), game->current);
    if (game->listeners.count > 0 && plb_position_checkers(&game->position))
        plb_game_tell(game, PLB_GAME_CHECK, plb_game_turn(game), game->current);
}

void plb_game_tell_if_ended(plb_game *game)
{
    plb_outcome outcome = plb_game_outcome(game);
    if (outcome.reason != PLB_ACTIVE)
        plb_game_tell(game, PLB_GAME_ENDED, outcome.winner, PLB_NO_NODE);
}

plb_status plb_game_subscribe(plb_game *game, plb_game_listener listener, void *user,
                              uint64_t *subscription, plb_error *error)
{
    return plb_listeners_add(&game->listeners, (plb_callback)listener, user, subscription, error);
}

bool plb_game_unsubscribe(plb_game *game, uint64_t subscription)
{
    return plb_listeners_remove(&game->listeners, subscription);
}
