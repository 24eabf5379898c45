/* How the other modules know a board: by its key, and by its rated result. */
#include <inttypes.h>
#include <stdio.h>

#include "server/tournaments/internal.h"

void board_key(const char *id, uint32_t round, uint32_t board, char key[BOARD_KEY_SIZE])
{
    snprintf(key, BOARD_KEY_SIZE, "tournament:%s:%" PRIu32 ":%" PRIu32, id, round, board);
}

void board_rate(store *db, const rated_board *board)
{
    char key[BOARD_KEY_SIZE];
    board_key(board->tournament, board->round, board->board, key);
    ratings_result rated = { .key = key,
                             .variant = board->variant,
                             .white = board->white,
                             .black = board->black,
                             .score = STORE_DRAW,
                             .at = board->at,
                             .game = board->game,
                             .tournament = board->tournament };
    if (board->result == PLB_RESULT_WHITE_WINS) {
        rated.score = STORE_WHITE_WINS;
    } else if (board->result == PLB_RESULT_BLACK_WINS) {
        rated.score = STORE_BLACK_WINS;
    } else if (board->result != PLB_RESULT_DRAW) {
        ratings_withdraw(db, key);
        return;
    }
    ratings_record(db, &rated);
}
