/* The game server, for the command that runs it. No part of the server includes this. */
#ifndef PLB_SERVER_SERVER_H
#define PLB_SERVER_SERVER_H

#include "server/routes/app.h"

typedef struct server server;

typedef struct {
    const char *location;  /* of the store */
    const char *replica;   /* a standby's URL, or NULL */
    const char *join_code; /* NULL if anyone may sign up */
    bool chat, analysis;   /* until a host sets them */
    play_options play;
    engines_options engines;
    int64_t computer_pause;
    http_options http;
    const char *public_url; /* without a final slash, or NULL */
    bool rate_limit;

    /* May be NULL. Opens further modules, and adds their routes, before anything runs. */
    void (*extend)(app *modules);
} server_options;

/* Opens the store and starts to listen. What `options` points to must outlast the server. */
server *server_open(const server_options *options, plb_error *error);

/* Serves until it is asked to stop (see os/stop.h), and then finishes what was begun. */
void server_run(server *self);
void server_close(server *self);

app *server_app(server *self);
struct event_base *server_loop(const server *self);

/* The server's address as seen from this machine. */
const char *server_local_url(const server *self);

#endif
