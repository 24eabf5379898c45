/* The module and its routes. */
#include <stdlib.h>

#include "server/lichess/internal.h"

lichess *lichess_open(router *routes)
{
    router_add(routes, lichess_action_routes);
    router_add(routes, lichess_game_routes);
    router_add(routes, lichess_event_routes);
    router_add(routes, lichess_challenge_routes);
    router_add(routes, lichess_clock_routes);
    router_add(routes, lichess_seek_routes);
    router_add(routes, lichess_account_routes);
    router_add(routes, lichess_export_routes);
    return os_alloc(sizeof(lichess));
}

void lichess_close(lichess *self)
{
    if (self)
        plb_buffer_free(&self->state.buffer);
    free(self);
}
