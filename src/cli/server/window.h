/* The start by a double click, for someone who has never used a terminal. */
#ifndef PLB_CLI_SERVER_WINDOW_H
#define PLB_CLI_SERVER_WINDOW_H

/* Serves the local network, and opens the host's page. Options come from the environment, as for
 * `plyboard serve`. After a failure, the window stays until it has been read. */
int cli_serve_in_window(void);

#endif
