/* No "no" is contradicted by brute force, on seeded blocked positions.
 *
 * The brute force knows only position.h: it visits positions breadth first, up to a limit, and
 * prunes nothing. An argument multiplies the number of positions, for a longer run. */
#include <stdio.h>

#include "chess/mate/mate.h"
#include "support/mate.h"

enum {
    MOST_VISITED = 4096,
    POSITIONS = 500
};

static long scale = 1;

typedef struct {
    bool mates[2];
    bool complete;
} findings;

static plb_position visited[MOST_VISITED];

static findings brute_force(const plb_position *start)
{
    uint16_t slots[2 * MOST_VISITED] = { 0 };
    findings found = { .complete = true };
    size_t count = 1;
    visited[0] = *start;
    for (size_t next = 0; next < count; next++) {
        plb_move moves[PLB_MAX_MOVES];
        size_t legal = plb_position_moves(&visited[next], moves, PLB_MAX_MOVES);
        if (legal == 0 && plb_position_checkers(&visited[next]))
            found.mates[!plb_position_turn(&visited[next])] = true;
        for (size_t i = 0; i < legal && found.complete; i++) {
            plb_position after = visited[next];
            plb_position_play_unchecked(&after, moves[i]);
            size_t at = plb_position_hash(&after) % PLB_COUNT(slots);
            while (slots[at] && !plb_position_same(&visited[slots[at]], &after))
                at = (at + 1) % PLB_COUNT(slots);
            if (slots[at])
                continue;
            slots[at] = (uint16_t)count;
            visited[count++] = after;
            found.complete = count < MOST_VISITED;
        }
    }
    return found;
}

/* ---- Making positions ---- */

static int below(plb_random *random, int bound)
{
    return (int)plb_random_below(random, (uint64_t)bound);
}

static void put(char board[64], int square, char letter)
{
    bool is_pawn = letter == 'P' || letter == 'p';
    if (square >= 0 && square < 64 && !board[square] && !(is_pawn && (square < 8 || square >= 56)))
        board[square] = letter;
}

/* Pawns head to head, mostly where no pair can capture its neighbour. */
static void put_pawn_chain(char board[64], plb_random *random)
{
    int rank = 1 + below(random, 5);
    for (int file = below(random, 2); file < 8; file++) {
        put(board, 8 * rank + file, 'P');
        put(board, 8 * rank + file + 8, 'p');
        int step = below(random, 3) - 1;
        if (step == 0 || rank + step < 1 || rank + step > 5)
            file++;
        else
            rank += step;
    }
}

static void write_fen(const char board[64], const char *rest, char fen[PLB_FEN_SIZE])
{
    size_t length = 0;
    for (int i = 0; i < 64; i++) {
        char letter = board[i ^ 56];
        if (i > 0 && i % 8 == 0)
            fen[length++] = '/';
        if (!letter && length > 0 && fen[length - 1] >= '1' && fen[length - 1] <= '7')
            fen[length - 1]++;
        else
            fen[length++] = letter ? letter : '1';
    }
    snprintf(fen + length, PLB_FEN_SIZE - length, " %s", rest);
}

/* Extra men gather near a king, so that it is often shut in. A few random moves follow, which
 * bring checks and en passant. False if the position is not valid. */
static bool draw_position(plb_position *position, plb_random *random)
{
    char board[64] = { 0 };
    int kings[2] = { below(random, below(random, 2) ? 8 : 64), 63 - below(random, 24) };
    put(board, kings[0], 'K');
    put(board, kings[1], 'k');
    put_pawn_chain(board, random);
    for (int extra = below(random, 7); extra > 0; extra--) {
        int square = kings[below(random, 2)] + 8 * (below(random, 5) - 2) + below(random, 5) - 2;
        int kind = below(random, 16);
        put(board, square, "PPPPppppBBbbNnRr"[kind]);
        if (kind < 2)
            put(board, square + 8, 'p');
    }
    char fen[PLB_FEN_SIZE];
    write_fen(board, below(random, 2) ? "w KQkq -" : "b KQkq -", fen);
    if (plb_position_from_fen(position, plb_rules_find("chess960"), fen, NULL) != PLB_OK)
        return false;
    for (int plies = below(random, 3); plies > 0; plies--) {
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
        if (count > 0)
            plb_position_play_unchecked(position, moves[plb_random_below(random, count)]);
    }
    return true;
}

/* ---- The properties ---- */

static void require(bool holds, const plb_position *position, const char *what)
{
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    if (!holds)
        fail_msg("%s: %s", fen, what);
}

static void test_no_is_never_contradicted(void **state)
{
    (void)state;
    plb_random random = plb_random_seeded(1);
    long complete = 0;
    for (long refused = 0; refused < POSITIONS * scale;) {
        plb_position position;
        if (!draw_position(&position, &random))
            continue;
        bool dead = plb_mate_is_dead(&position);
        bool no[2];
        for (plb_color color = PLB_WHITE; color <= PLB_BLACK; color++)
            no[color] = dead || test_can_mate(&position, color, 200) == PLB_MATE_NO;
        if (!no[PLB_WHITE] && !no[PLB_BLACK])
            continue;
        refused++;
        findings found = brute_force(&position);
        complete += found.complete;
        for (plb_color color = PLB_WHITE; color <= PLB_BLACK; color++) {
            require(!found.mates[color] || !(no[color] || plb_mate_is_ruled_out(&position, color)),
                    &position, "brute force mates");
            require(!found.complete || found.mates[color] ||
                        test_can_mate(&position, color, MOST_VISITED * 2) == PLB_MATE_NO,
                    &position, "brute force saw everything, and no mate");
        }
    }
    assert_true(complete > POSITIONS * scale / 4);
}

/* Deeper than brute force gets: along a random game, the men stay within the reach that was found
 * at each earlier position, and a mate falls on a square that was foreseen at every one. */
static void test_random_games_stay_within_reach(void **state)
{
    (void)state;
    plb_random random = plb_random_seeded(2);
    long mates = 0;
    for (long games = 0; games < 2 * POSITIONS * scale;) {
        plb_position position;
        if (!draw_position(&position, &random) || plb_position_count_moves(&position) == 0)
            continue;
        games++;
        plb_position start = position;
        plb_squares men[2] = { ALL_SQUARES, ALL_SQUARES };
        plb_squares kings[2] = { ALL_SQUARES, ALL_SQUARES };
        plb_squares mating[2] = { ALL_SQUARES, ALL_SQUARES };
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
        for (int ply = 0; ply < 100 && count > 0; ply++) {
            plb_reach reach;
            plb_reach_find(&reach, &state_of(&position)->board);
            for (int side = 0; side < 2; side++) {
                plb_squares king = plb_position_pieces(&position, side, PLB_KING);
                plb_squares rest = plb_position_pieces(&position, side, PLB_NO_KIND) ^ king;
                men[side] &= reach.prey[side];
                kings[side] &= king_range(&reach, side);
                mating[side] &= plb_mating_squares(&reach, state_of(&position), side);
                require(!(rest & ~men[side]) && (king & kings[side]), &start, "a man got further");
            }
            for (size_t i = 0; i < count; i++) {
                plb_position after = position;
                plb_position_play_unchecked(&after, moves[i]);
                plb_color winner = plb_position_outcome(&after).winner;
                mates += winner != PLB_NO_COLOR;
                require(winner == PLB_NO_COLOR ||
                            (mating[winner] & plb_position_pieces(&after, !winner, PLB_KING)),
                        &start, "a mate was not foreseen");
            }
            plb_position_play_unchecked(&position, moves[plb_random_below(&random, count)]);
            count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
        }
    }
    assert_true(mates > 100 * scale);
}

int main(int argc, char **argv)
{
    scale = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_is_never_contradicted),
        cmocka_unit_test(test_random_games_stay_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
