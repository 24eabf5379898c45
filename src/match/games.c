/* The built-in games. */
#include <string.h>

#include "match/match.h"

static const plb_match_game *const games[] = { &plb_match_chess, &plb_match_snakes };

const plb_match_game *plb_match_game_at(size_t index)
{
    return index < PLB_COUNT(games) ? games[index] : NULL;
}

const plb_match_game *plb_match_game_find(const char *name)
{
    for (size_t i = 0; i < PLB_COUNT(games); i++) {
        if (strcmp(games[i]->name, name) == 0)
            return games[i];
    }
    return NULL;
}
