/* Small things of chess that several modules need. */
#ifndef PLB_SERVER_UTIL_CHESS_H
#define PLB_SERVER_UTIL_CHESS_H

#include <plyboard/pgn.h>

#include "base/buffer.h"

#define CHESS_PGN_TYPE "application/x-chess-pgn; charset=utf-8"

/* Of one game on the analysis board, with its variations. */
enum {
    CHESS_MOST_POSITIONS = 10000,
    CHESS_MOST_TAGS = 200
};

/* Rules by name or title: among `variants`, which is NULL or ends with NULL, or else built in. */
const plb_rules *chess_find_rules(const plb_rules *const *variants, const char *name);

/* For reading PGN whose games may be of those variants. */
plb_pgn_options chess_pgn_options(const plb_rules *const *variants);

/* White's seat in a game that starts from a stored FEN. Seat 0 has the side to move. */
int chess_white_seat(const char *fen);

void chess_set_tag(plb_game *game, const char *name, const char *value);
void chess_append_pgn(const plb_game *game, plb_buffer *out);

/* Appends a game as it was written. One without a result after its moves gets one, so that it
 * cannot run into the next. */
void chess_append_text(const plb_pgn_summary *game, plb_buffer *out);

#endif
