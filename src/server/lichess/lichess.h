/* The Lichess Bot and Board API, over the same modules as our own.
 * docs/api/lichess.md lists its routes. */
#ifndef PLB_SERVER_LICHESS_LICHESS_H
#define PLB_SERVER_LICHESS_LICHESS_H

#include "server/routes/router.h"

typedef struct lichess lichess;

/* Adds its routes. */
lichess *lichess_open(router *routes);

/* Accepts NULL. */
void lichess_close(lichess *self);

#endif
