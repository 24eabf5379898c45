/* A chapter as a study's export has it. */
#ifndef PLB_SERVER_STUDIES_EXPORT_H
#define PLB_SERVER_STUDIES_EXPORT_H

#include <plyboard/pgn.h>

#include "base/buffer.h"

/* It puts the names into the game's tags. */
void export_chapter(plb_game *game, const char *study, const char *chapter, plb_buffer *out);

/* What a game that was written in `length` bytes counts against the limits. Its export counts no
 * more than that, so whatever is exported can be imported again. It changes the game's tags. */
size_t export_measure(plb_game *game, size_t length);

#endif
