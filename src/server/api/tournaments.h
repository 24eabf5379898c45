/* What the routes of tournaments share. Each reply ends the call. */
#ifndef PLB_SERVER_API_TOURNAMENTS_H
#define PLB_SERVER_API_TOURNAMENTS_H

#include "server/api/internal.h"

void api_reply_tournament(call *self, int status, const tournament *shown);

/* The answer is 404 if the round is not paired. */
void api_reply_round(call *self, int status, const tournament *shown, uint32_t round);

/* Reads the number that follows the tournament's id in the path, or ends the call with 404. */
bool api_path_number(call *self, const char *what, uint32_t *number);

#endif
