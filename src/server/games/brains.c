#include "server/games/brains.h"

#include <string.h>

#include "base/compiler.h"

const computer_brain *computer_brain_for(const char *game)
{
    static const computer_brain *const all[] = { &chess_brain, &snakes_brain };
    for (size_t i = 0; i < PLB_COUNT(all); i++) {
        if (strcmp(all[i]->game, game) == 0)
            return all[i];
    }
    return NULL;
}
