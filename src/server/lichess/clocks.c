/* Starting a game's clocks before its first moves, for whoever has a token of each player's. */
#include <stdlib.h>
#include <string.h>

#include "server/lichess/lichess.h"

static const char *const token_fields[] = { "token1", "token2" };

typedef struct {
    call *call;
    size_t next_field;
    bool agrees[2]; /* by seat */
} petition;

static void check_next_token(petition *self);

static void token_checked(void *context, const svc_result *result)
{
    petition *self = context;
    if (lichess_refused(self->call, result)) {
        free(self);
        return;
    }
    const store_seat *seats = svc_game_info(self->call->game)->seats;
    for (size_t i = 0; i < PLB_COUNT(self->agrees); i++)
        self->agrees[i] |= strcmp(seats[i].player.id, svc_token_player(result->token)->id) == 0;
    check_next_token(self);
}

static void check_next_token(petition *self)
{
    call *from = self->call;
    while (self->next_field < PLB_COUNT(token_fields)) {
        const char *secret = call_query(from, token_fields[self->next_field++]);
        if (secret) {
            svc_authenticate(from->server->service, secret, token_checked, self);
            return;
        }
    }
    if (self->agrees[0] && self->agrees[1])
        svc_act_as_host(from->game, "{\"action\":\"start_clocks\"}", lichess_acknowledge, from);
    else
        call_refuse(from, 400, "not_a_player",
                    "\"token1\" and \"token2\" must be tokens of this game's two players");
    free(self);
}

static void start_clocks(call *from)
{
    lichess_game game;
    if (!lichess_started_game(from, &game) || !lichess_read_body(from))
        return;
    petition *self = os_alloc(sizeof *self);
    self->call = from;
    for (size_t i = 0; i < PLB_COUNT(self->agrees); i++)
        self->agrees[i] = game.info->seats[i].computer > 0;
    check_next_token(self);
}

const route lichess_clock_routes[] = {
    { "POST", "/api/challenge/{id}/start-clocks", ROUTE_GAME, start_clocks, RATE_NONE },
    { 0 },
};
