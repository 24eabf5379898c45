/* Plyboard's own API, as docs/api/README.md describes it. */
#ifndef PLB_SERVER_API_API_H
#define PLB_SERVER_API_API_H

#include "server/routes/router.h"

typedef struct api api;

/* Adds its routes. */
api *api_open(router *routes);

/* Accepts NULL. */
void api_close(api *self);

/* Writes the members of the OpenAPI description into an open object. */
void api_put_description(plb_json_writer *out);

/* The WebSocket's requests, ending with { 0 }. A message's type stands in place of the path. */
extern const route api_socket_requests[];

#endif
