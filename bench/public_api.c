/* Perft through the public header alone: it lists the legal moves, and plays each one on a copy.
 *
 *   public_api FEN DEPTH          the last ply is listed
 *   public_api FEN DEPTH play     the last ply is played too
 */
#include <inttypes.h>
#include <plyboard/position.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t walk(const plb_position *position, long depth, bool play_last)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
    if (depth == 1 && !play_last)
        return count;
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        plb_position after = *position;
        plb_position_play_unchecked(&after, moves[i]);
        total += depth == 1 ? 1 : walk(&after, depth - 1, play_last);
    }
    return total;
}

int main(int argc, char **argv)
{
    long depth = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (depth < 1 || depth > 20) {
        fputs("usage: public_api FEN DEPTH [play]\n", stderr);
        return 2;
    }
    plb_position position;
    plb_error error;
    if (plb_position_from_fen(&position, NULL, argv[1], &error) != PLB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("%" PRIu64 "\n", walk(&position, depth, argc > 3));
    return 0;
}
