/* A player's calls and connections, and trying them again. */
#include "load.h"
#include "os/memory.h"

enum {
    PAUSE = 50000
};

wire *player_connect(player *self, const wire_handlers *handlers)
{
    load *run = self->table->load;
    return wire_open(run->loop, &run->servers[self->server], handlers, self);
}

bool player_must_retry(int status)
{
    return status == 202 || status == 503;
}

void player_pause(player *self)
{
    if (!self->table->load->dialect->resume)
        load_fail("the server dropped a connection, or did not take it");
    if (!evtimer_pending(self->pause, NULL))
        load_set_timer(self->pause, PAUSE);
}

static void move_on(player *self)
{
    self->server = (self->server + 1) % self->table->load->server_count;
    player_pause(self);
}

void player_drop(player *self)
{
    wire_close(&self->stream);
    self->ready = false;
    move_on(self);
}

static void on_answer(void *owner, int status, const char *text, size_t length)
{
    player *self = owner;
    self->called = false;
    if (player_must_retry(status)) {
        self->table->load->retries++;
        player_pause(self);
        return;
    }
    plb_json body;
    if (plb_json_parse(&body, text, length, NULL) != PLB_OK || !self->answered)
        load_fail("%s: %d %.*s", self->path, status, (int)length, text);
    player_answered *answered = self->answered;
    self->answered = NULL;
    answered(self, status, body);
}

static void on_lost(void *owner)
{
    player *self = owner;
    wire_close(&self->calls);
    if (self->called) {
        self->called = false;
        self->table->load->retries++;
        move_on(self);
    }
}

void player_call(player *self, player_answered *answered)
{
    static const wire_handlers handlers = { .answer = on_answer, .lost = on_lost };
    if (!self->calls)
        self->calls = player_connect(self, &handlers);
    self->answered = answered;
    self->called = true;
    wire_request(self->calls, self->path, self->token, self->body);
}

static void on_pause_over(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    player *self = context;
    if (self->answered && !self->called)
        player_call(self, self->answered);
    self->table->load->dialect->resume(self);
}

void player_open(player *self, table *at, int seat, size_t server)
{
    *self = (player){ .table = at, .seat = seat, .server = server };
    self->pause = os_need(evtimer_new(at->load->loop, on_pause_over, self));
}

void player_close(player *self)
{
    wire_close(&self->calls);
    wire_close(&self->stream);
    event_free(self->pause);
}
