/* An external UCI engine as a player. See uci_player_open(). */
#ifndef PLB_UCI_EXTERNAL_H
#define PLB_UCI_EXTERNAL_H

#include <plyboard/engine.h>

plb_status uci_external_new(plb_player **player, const char *spec, int timeout_ms,
                            plb_error *error);

#endif
