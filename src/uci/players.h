/* Players by name: our levels, and external UCI engines. */
#ifndef PLB_UCI_PLAYERS_H
#define PLB_UCI_PLAYERS_H

#include <plyboard/engine.h>

typedef struct {
    size_t memory; /* these two for our levels, as in plb_engine_options */
    uint64_t seed;
    int timeout_ms; /* how long an external engine may keep an answer waiting; 0: ten seconds */
} uci_player_options;

/* `text` is a level ("3", "level3") or an engine's command with its options, as in spec.h:
 * "stockfish,Skill Level=5". It runs a program, so it must come from the host, never from a guest.
 *
 * An external engine is started here. Later, plb_player_choose() can also fail with:
 *   PLB_ERR_IO        it crashed or fell silent; the next call starts it afresh
 *   PLB_ERR_ILLEGAL   its move was not legal
 *   PLB_ERR_ARGUMENT  it does not play the game's variant */
plb_status uci_player_open(plb_player **player, const char *text, uci_player_options options,
                           plb_error *error);

/* A `now` for plb_search. */
int64_t uci_steady_now(void *unused);

/* Sets a search's clocks to the game's at `now`. A side without a limit is left alone. */
void uci_search_by_clock(plb_search *search, const plb_game *game, int64_t now);

#endif
