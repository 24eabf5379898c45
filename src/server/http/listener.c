/* Listening, and what concerns all connections together. */
#include <event2/event.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/system.h"
#include "server/http/connection.h"

bool listener_trusts(const http *self, const os_address *address)
{
    for (size_t i = 0; i < self->options.proxy_count; i++) {
        const http_network *network = &self->options.proxies[i];
        int whole = network->bits / 8;
        int rest = network->bits % 8;
        if (memcmp(address->bytes, network->address.bytes, (size_t)whole) == 0 &&
            (rest == 0 ||
             (address->bytes[whole] ^ network->address.bytes[whole]) >> (8 - rest) == 0))
            return true;
    }
    return false;
}

void listener_update(http *self)
{
    if (!self->listener)
        return;
    if ((int64_t)self->connections.count < self->options.max_connections)
        evconnlistener_enable(self->listener);
    else
        evconnlistener_disable(self->listener);
}

/* Most likely there are no descriptors left, and trying again at once would spin. */
static void on_accept_error(struct evconnlistener *listener, void *context)
{
    (void)context;
    evconnlistener_disable(listener);
}

static void on_tick(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    http *self = context;
    self->seconds++;
    FOR_EACH_LINK (link, &self->connections)
        connection_tick((connection *)link);
    listener_update(self);
}

http *http_open(struct event_base *loop, const http_options *options, http_handler *handler,
                void *context, plb_error *error)
{
    int port = options->port;
    const char *why = NULL;
    os_socket socket = os_listen(options->host, &port, &why);
    while (socket < 0 && port < options->last_port) {
        port++;
        socket = os_listen(options->host, &port, &why);
    }
    if (socket < 0) {
        plb_error_set(error, PLB_ERR_IO, 0, 0, "cannot listen on %.100s port %d: %s", options->host,
                      port, why);
        return NULL;
    }
    http *self = os_alloc(sizeof *self);
    self->options = *options;
    self->options.port = port;
    if (options->max_unsent == 0)
        self->options.max_unsent = HTTP_MAX_UNSENT;
    self->loop = loop;
    self->handler = handler;
    self->context = context;
    self->seed = os_random_number();
    self->listener = os_need(evconnlistener_new(
        loop, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, socket));
    parser_open(self);
    evconnlistener_set_error_cb(self->listener, on_accept_error);
    self->tick = os_need(event_new(loop, -1, EV_PERSIST, on_tick, self));
    event_add(self->tick, &(struct timeval){ .tv_sec = 1 });
    return self;
}

int http_port(const http *self)
{
    return self->options.port;
}

http_figures http_measure(const http *self)
{
    http_figures figures = self->figures;
    figures.connections = self->connections.count;
    return figures;
}

bool http_drain(http *self)
{
    /* A proxy tries another node when it is refused, but not always once it has sent a request. */
    parser_stop_listening(self);
    FOR_EACH_LINK (link, &self->connections)
        connection_stop((connection *)link);
    return self->connections.count == 0;
}

void http_close(http *self)
{
    parser_stop_listening(self);
    FOR_EACH_LINK (link, &self->connections)
        connection_close((connection *)link);
    FOR_EACH_LINK (link, &self->abandoned)
        ITEM_OF(link, http_request, link)->http = NULL;
    event_free(self->tick);
    parser_close(self);
    free(self);
}
