/* --position: the main line reaches a position, by any order of moves. */
#include "cli/pgn/select/position.h"
#include "cli/pgn/select/pieces.h"

enum {
    TURN = 2,
    CASTLING,
    EN_PASSANT
};

static const plb_squares SECOND_RANKS[] = { UINT64_C(0xff00), UINT64_C(0xff) << 48 };

static size_t count_fields(const char *fen)
{
    size_t count = 0;
    while (*(fen += strspn(fen, " _\t\r\n"))) {
        fen += strcspn(fen, " _\t\r\n");
        count++;
    }
    return count;
}

/* A board alone may have either side to move, and castling rights may be Chess960's. */
static plb_status read_fen(cli_position_test *test, const char *fen, const plb_rules *rules,
                           plb_error *error)
{
    plb_status status = plb_position_from_fen(&test->position, rules, fen, error);
    if (status == PLB_ERR_INVALID && test->fields < TURN) {
        char black_moves[PLB_FEN_SIZE];
        snprintf(black_moves, sizeof black_moves, "%s b", fen);
        if (plb_position_from_fen(&test->position, rules, black_moves, NULL) != PLB_OK)
            return status;
        error->message[0] = '\0';
        return PLB_OK;
    }
    plb_position shuffled;
    plb_error warning;
    if (status == PLB_OK && error->message[0] && !rules &&
        plb_position_from_fen(&shuffled, plb_rules_find("chess960"), fen, &warning) == PLB_OK &&
        !warning.message[0]) {
        test->position = shuffled;
        error->message[0] = '\0';
    }
    return status;
}

int cli_position_read(cli_position_test *test, const char *fen, const plb_rules *rules)
{
    *test = (cli_position_test){ .wanted = true, .fields = count_fields(fen) };
    plb_error error;
    if (read_fen(test, fen, rules, &error) != PLB_OK)
        return cli_refuse("--position", &error, false);
    if (error.message[0])
        cli_warn("--position: %s", error.message);
    test->occupied = plb_position_pieces(&test->position, PLB_NO_COLOR, PLB_NO_KIND);
    return CLI_DONE;
}

static bool same_pieces(const plb_position *a, const plb_position *b)
{
    for (plb_color color = PLB_WHITE; color <= PLB_BLACK; color++) {
        for (plb_kind kind = PLB_PAWN; kind <= PLB_LAST_KIND; kind++) {
            if (plb_position_pieces(a, color, kind) != plb_position_pieces(b, color, kind))
                return false;
        }
    }
    return true;
}

static bool matches(const cli_position_test *test, const plb_position *position)
{
    const plb_position *wanted = &test->position;
    if (test->fields >= EN_PASSANT && plb_position_rules(position) == plb_position_rules(wanted))
        return plb_position_same(position, wanted);
    return (test->fields < TURN || plb_position_turn(position) == plb_position_turn(wanted)) &&
           (test->fields < CASTLING ||
            plb_position_castling_rooks(position) == plb_position_castling_rooks(wanted)) &&
           (test->fields < EN_PASSANT ||
            plb_position_en_passant(position) == plb_position_en_passant(wanted)) &&
           same_pieces(position, wanted);
}

static plb_squares home_pawns(const plb_position *position)
{
    return (plb_position_pieces(position, PLB_WHITE, PLB_PAWN) & SECOND_RANKS[PLB_WHITE]) |
           (plb_position_pieces(position, PLB_BLACK, PLB_PAWN) & SECOND_RANKS[PLB_BLACK]);
}

bool cli_position_is_reached(const cli_position_test *test, const plb_pgn_summary *game)
{
    /* Without drops, and pawns behind their home, no piece comes back and no pawn goes home. */
    plb_squares back_ranks = SECOND_RANKS[PLB_WHITE] >> 8 | SECOND_RANKS[PLB_BLACK] << 8;
    bool is_one_way = !cli_has_pockets(game->start) &&
                      !(plb_position_pieces(game->start, PLB_NO_COLOR, PLB_PAWN) & back_ranks);
    plb_squares must_stay = is_one_way ? home_pawns(&test->position) : 0;
    int pieces = __builtin_popcountll(test->occupied);
    if (is_one_way && cli_count_pieces(game->position, PLB_NO_COLOR, PLB_NO_KIND) > pieces)
        return false;
    plb_position position = *game->start;
    for (size_t i = 0;; i++) {
        plb_squares occupied = plb_position_pieces(&position, PLB_NO_COLOR, PLB_NO_KIND);
        if (occupied == test->occupied && matches(test, &position))
            return true;
        if (i == game->plies || (must_stay & ~occupied) ||
            (is_one_way && i % 8 == 0 && __builtin_popcountll(occupied) < pieces))
            return false;
        plb_position_play_unchecked(&position, game->moves[i]);
    }
}
