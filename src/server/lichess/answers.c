/* The answers that the routes share. */
#include "server/lichess/internal.h"

bool lichess_refused(call *self, refusal refused)
{
    if (refused.kind == REFUSED_FORBIDDEN || refused.kind == REFUSED_NOT_NOW ||
        refused.kind == REFUSED_ILLEGAL)
        refused.kind = REFUSED_MALFORMED;
    return call_refused(self, refused);
}

void lichess_acknowledge(call *self, refusal refused)
{
    if (!lichess_refused(self, refused))
        call_reply_ok(self);
}

bool lichess_started_game(call *self, lichess_game *game)
{
    if (!lichess_view(self->app, self->game, game))
        call_refuse(self, 404, "not_found", "this API cannot show that kind of game");
    else if (!game->info->progress.started)
        call_refuse(self, 404, "not_found", "that game has not started");
    else
        return true;
    return false;
}

plb_json_writer *lichess_json_array(call *self)
{
    plb_json_writer *out = &self->app->reply;
    plb_json_finish(out);
    plb_buffer_clear(&out->buffer);
    plb_json_open_array(out, NULL);
    return out;
}

void lichess_send(stream *to, plb_json_writer *out)
{
    const char *text = json_end(out);
    stream_send_line(to, text, out->buffer.length);
}
