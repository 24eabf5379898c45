/* One game as Lichess exports it. */
#ifndef PLB_SERVER_LICHESS_RECORD_H
#define PLB_SERVER_LICHESS_RECORD_H

#include "server/lichess/internal.h"

typedef struct {
    bool json; /* and not PGN */
    bool moves, tags, clocks, pgn_in_json;
    lichess_rating ratings[2]; /* of the game to be written, by seat */
} lichess_format;

/* Call it on the loop, before the game is written on a worker. */
void lichess_prepare_record(const lichess_game *game, lichess_format *format);

/* Appends a line of JSON, or PGN and two empty lines. */
void lichess_write_record(const lichess_game *game, const lichess_format *format, plb_buffer *out);

#endif
