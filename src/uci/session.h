/* Our engine's side of UCI. */
#ifndef PLB_UCI_SESSION_H
#define PLB_UCI_SESSION_H

#include <plyboard/engine.h>
#include <stdio.h>

typedef struct uci_session uci_session;

/* `rules` and `level` are the defaults of their options. NULL if memory runs out. */
uci_session *uci_session_new(FILE *out, const plb_rules *rules, int level);

/* Obeys one line. False after "quit". */
bool uci_session_obey(uci_session *session, const char *line);

/* Lets a search that has a limit finish first. */
void uci_session_free(uci_session *session);

#endif
