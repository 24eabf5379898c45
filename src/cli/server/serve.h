/* What `plyboard serve` shares with the start by a double click. */
#ifndef PLB_CLI_SERVER_SERVE_H
#define PLB_CLI_SERVER_SERVE_H

#include "cli/cli.h"
#include "server/server.h"

typedef struct {
    const char *listen; /* unless --listen is given */
    int last_port;      /* likewise: see http_options */

    /* Tells the user where the server is, before it answers its first request. */
    void (*started)(server *running, const server_options *options);
} cli_serving;

extern const cli_command cli_serve;

/* Runs a server with the options of cli_serve, until it is stopped. Returns an exit status. */
int cli_serve_as(const cli_args *args, const cli_serving *manner);

/* A callback for accounts_make_host_link(), whose context is the server. */
void cli_print_host_link(void *running, refusal refused, const char *secret);

#endif
