/* The connection to an external engine: its process, its lines, and the opening handshake.
 * A function that fails has ended the process, and its message names the engine. */
#ifndef PLB_UCI_LINK_H
#define PLB_UCI_LINK_H

#include "os/process.h"
#include "uci/spec.h"
#include "uci/text.h"

typedef struct {
    uci_spec spec;
    int timeout_ms;
    os_process *process; /* NULL while it is not running */
    char name[64];
    plb_buffer options; /* the lines that declared them, each from its name on, with its NUL */
    plb_buffer input;
    size_t taken; /* of `input` */
} uci_link;

/* Starts the engine and sets the options of its spec. */
plb_status uci_link_start(uci_link *link, plb_error *error);
void uci_link_close(uci_link *link);

/* Whether the engine has an option and, unless `choice` is NULL, that choice for it. */
bool uci_link_offers(const uci_link *link, const char *option, const char *choice);

/* Sends whole lines. */
plb_status uci_link_send(uci_link *link, const char *text, plb_error *error);

/* Waits up to `ms` for a line, which lasts until the next call. *line is NULL if none came. */
plb_status uci_link_receive(uci_link *link, int ms, const char **line, plb_error *error);

/* Sends "isready", and waits for the answer. */
plb_status uci_link_synchronise(uci_link *link, plb_error *error);

/* Ends an engine that has not given what was awaited. */
plb_status uci_link_give_up(uci_link *link, const char *awaited, plb_error *error);

#endif
