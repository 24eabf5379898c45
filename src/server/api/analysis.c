/* The routes of the analysis board and the board editor, as in docs/api/analysis.md. */
#include <stdlib.h>

#include "server/api/internal.h"
#include "server/util/chess.h"

static void reply_json(void *context, refusal refused, const plb_buffer *answer)
{
    if (!call_refused(context, refused))
        call_reply(context, 200, "application/json", answer->data, answer->length);
}

static void reply_pgn(void *context, refusal refused, const plb_buffer *answer)
{
    if (!call_refused(context, refused))
        call_reply(context, 200, CHESS_PGN_TYPE, answer->data, answer->length);
}

static void position(call *self)
{
    analysis_ask(self->app->analysis, ANALYSIS_POSITION, self->json, reply_json, self);
}

static void read_pgn(call *self)
{
    analysis_ask(self->app->analysis, ANALYSIS_READ_PGN, self->json, reply_json, self);
}

static void split_pgn(call *self)
{
    analysis_ask(self->app->analysis, ANALYSIS_SPLIT_PGN, self->json, reply_json, self);
}

static void write_pgn(call *self)
{
    analysis_ask(self->app->analysis, ANALYSIS_WRITE_PGN, self->json, reply_pgn, self);
}

static void odds(call *self)
{
    analysis_ask(self->app->analysis, ANALYSIS_SNAKES_ODDS, self->json, reply_json, self);
}

static void evaluate(call *self)
{
    analysis_evaluate(self->app->analysis, self->player, self->json, reply_json, self);
}

/* ---- Reviews ---- */

typedef struct {
    stream *stream;
    analysis_review *review; /* NULL once it has ended */
} review_stream;

static void send_position(void *context, const char *json, size_t length)
{
    stream_send_line(((review_stream *)context)->stream, json, length);
}

static void end_review(void *context, bool whole)
{
    review_stream *self = context;
    self->review = NULL;
    if (whole)
        stream_end(self->stream);
    else
        stream_abort(self->stream);
}

static void on_closed(void *owner)
{
    review_stream *self = owner;
    if (self->review)
        analysis_review_cancel(self->review);
    free(self);
}

static void stream_review(void *context, refusal refused, analysis_review *review)
{
    static const stream_handlers carrying = { .closed = on_closed };
    static const analysis_review_handlers hearing = { send_position, end_review };
    if (call_refused(context, refused))
        return;
    review_stream *self = os_alloc(sizeof *self);
    self->review = review;
    self->stream = call_start_stream(context, STREAM_NDJSON, "", true, &carrying, self);
    if (self->stream)
        analysis_review_start(review, &hearing, self);
    else
        on_closed(self);
}

static void review_moves(call *self)
{
    analysis_review_moves(self->app->analysis, self->player, self->json, stream_review, self);
}

static void review_game(call *self)
{
    analysis_review_match(self->app->analysis, self->player, play_match(self->game), stream_review,
                          self);
}

const route api_analysis_routes[] = {
    { "POST", "/v1/chess/position", ROUTE_JSON, position, RATE_NONE },
    { "POST", "/v1/chess/pgn/read", ROUTE_JSON | ROUTE_READS, read_pgn, RATE_NONE },
    { "POST", "/v1/chess/pgn/split", ROUTE_JSON | ROUTE_READS, split_pgn, RATE_NONE },
    { "POST", "/v1/chess/pgn/write", ROUTE_JSON | ROUTE_READS, write_pgn, RATE_NONE },
    { "POST", "/v1/snakes/odds", ROUTE_JSON | ROUTE_READS, odds, RATE_NONE },
    { "POST", "/v1/chess/analysis", ROUTE_JSON, evaluate, RATE_ANALYSIS },
    { "POST", "/v1/chess/review", ROUTE_JSON, review_moves, RATE_REVIEW },
    { "GET", "/v1/games/{id}/review", ROUTE_GAME, review_game, RATE_REVIEW },
    { 0 },
};
