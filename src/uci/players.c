#include "uci/players.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "os/system.h"
#include "uci/external.h"

enum {
    USUAL_TIMEOUT_MS = 10000
};

plb_status uci_player_open(plb_player **player, const char *text, uci_player_options options,
                           plb_error *error)
{
    *player = NULL;
    const char *digits = text;
    if (strncasecmp(text, "level", 5) == 0)
        digits += 5 + strspn(text + 5, " :=-");
    if (!*digits || digits[strspn(digits, "0123456789")])
        return uci_external_new(player, text,
                                options.timeout_ms ? options.timeout_ms : USUAL_TIMEOUT_MS, error);

    long level = strtol(digits, NULL, 10);
    if (level < 1 || level > PLB_TOP_LEVEL)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the levels are 1 to %d", PLB_TOP_LEVEL);
    plb_engine_options engine = { .size = sizeof engine,
                                  .level = (uint32_t)level,
                                  .memory = options.memory,
                                  .seed = options.seed };
    return plb_engine_new(player, &engine, error);
}

int64_t uci_steady_now(void *unused)
{
    (void)unused;
    return os_steady_ms();
}

void uci_search_by_clock(plb_search *search, const plb_game *game, int64_t now)
{
    const plb_clock *clock = plb_game_clock(game);
    for (int side = 0; clock && side < 2; side++) {
        plb_clock_stage stage;
        plb_clock_stage_of(clock, side, &stage);
        if (stage.mode == PLB_CLOCK_UNLIMITED)
            continue;
        int64_t left = plb_clock_remaining(clock, side, now);
        search->time_left[side] = left > 0 ? left : 1;
        search->increment[side] = stage.bonus_ms; /* a delay is nearly as good */
        if (side == plb_game_turn(game))
            search->moves_to_go = stage.mode == PLB_CLOCK_PER_MOVE ? 1 : stage.moves_to_go;
    }
}
