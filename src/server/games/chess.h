/* What the server does for chess alone. */
#ifndef PLB_SERVER_GAMES_CHESS_H
#define PLB_SERVER_GAMES_CHESS_H

#include <plyboard/game.h>

#include "server/server.h"

#define CHESS_PGN_TYPE "application/x-chess-pgn; charset=utf-8"

/* White's seat in a game that starts from a stored FEN. Seat 0 has the side to move. */
int chess_white_seat(const char *fen);

/* Writes the member "variants" of the server's description. */
void chess_put_variants(const server *host, plb_json_writer *out);

/* A game's record with its tags, which you own. NULL unless it is of chess. */
plb_game *chess_record(const server *host, const store_game *info, const plb_match *match);
void chess_set_tag(plb_game *game, const char *name, const char *value);
void chess_append_pgn(const plb_game *game, plb_buffer *out);

#endif
