/* plyboard position */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "cli/chess/board.h"
#include "cli/chess/moves.h"
#include "cli/chess/rules.h"
#include "cli/chess/text.h"
#include "cli/position/can_mate.h"
#include "server/util/answers.h"

/* The game only keeps the record, so that moves may go on past an automatic draw. */
static plb_outcome outcome_by_fide(const plb_game *game, const cli_mates *mates)
{
    plb_outcome outcome = { PLB_ACTIVE, PLB_NO_COLOR };
    plb_game_judge(game, PLB_POLICY_FIDE, PLB_NO_MOVE, &outcome, NULL);
    if (outcome.reason == PLB_ACTIVE && cli_mates_dead(mates))
        outcome.reason = PLB_DEAD_POSITION;
    return outcome;
}

static unsigned claims(const plb_game *game, plb_outcome outcome)
{
    return outcome.reason == PLB_ACTIVE ? plb_game_claimable(game, PLB_NO_MOVE) : 0;
}

static void put_opening(plb_json_writer *line, const plb_position *position)
{
    char key[17];
    snprintf(key, sizeof key, "%016" PRIx64, plb_position_polyglot_key(position));
    plb_json_put_string(line, "polyglot", key);
    answer_opening(line, plb_position_opening(position));
}

static int print_json(const plb_game *game, const cli_mates *mates)
{
    const plb_position *position = plb_game_position(game);
    plb_outcome outcome = outcome_by_fide(game, mates);
    plb_json_writer line = cli_json_line();
    char fen[PLB_FEN_SIZE];
    plb_game_fen(game, fen, sizeof fen);
    const char *winner = outcome.winner == PLB_WHITE ? "white" : "black";
    plb_json_put_string(&line, "fen", fen);
    plb_json_put_string(&line, "status", plb_reason_name(outcome.reason));
    plb_json_put_string(&line, "winner", outcome.winner == PLB_NO_COLOR ? NULL : winner);
    plb_json_put_bool(&line, "check", plb_position_checkers(position) != 0);

    plb_json_open_array(&line, "claimable");
    if (claims(game, outcome) & PLB_CLAIM_REPETITION)
        plb_json_put_string(&line, NULL, plb_reason_name(PLB_REPETITION));
    if (claims(game, outcome) & PLB_CLAIM_FIFTY_MOVES)
        plb_json_put_string(&line, NULL, plb_reason_name(PLB_FIFTY_MOVES));
    plb_json_close(&line);

    cli_move_names moves;
    cli_name_moves(position, PLB_NO_SQUARE, plb_position_uci, &moves);
    plb_json_open_array(&line, "legal");
    for (size_t i = 0; i < moves.count; i++)
        plb_json_put_string(&line, NULL, moves.names[i]);
    plb_json_close(&line);

    plb_json_open_array(&line, "history");
    plb_move_record record;
    for (plb_node node = plb_game_child(game, PLB_ROOT); plb_game_record(game, node, &record);
         node = plb_game_child(game, node))
        plb_json_put_string(&line, NULL, record.san);
    plb_json_close(&line);

    put_opening(&line, position);
    if (mates->shown)
        cli_mates_put_json(&line, "can_mate", mates);
    return cli_print_json(&line);
}

static void print_status(const plb_game *game, plb_outcome outcome)
{
    plb_color subject = outcome.reason == PLB_ACTIVE ? plb_game_turn(game) : outcome.winner;
    const char *name = cli_side_name(subject);
    fputs("Status: ", stdout);
    if (outcome.reason == PLB_ACTIVE) {
        printf(
            "%s to move%s%s%s\n", name,
            plb_position_checkers(plb_game_position(game)) ? ", in check" : "",
            claims(game, outcome) & PLB_CLAIM_REPETITION ? "; may claim threefold repetition" : "",
            claims(game, outcome) & PLB_CLAIM_FIFTY_MOVES ? "; may claim the fifty-move rule" : "");
        return;
    }
    for (const char *letter = plb_reason_name(outcome.reason); *letter; letter++)
        putchar(*letter == '_' ? ' ' : *letter);
    if (subject == PLB_NO_COLOR)
        puts(", a draw");
    else
        printf(", %s wins\n", name);
}

static int print_text(const plb_game *game, const cli_mates *mates)
{
    const plb_position *position = plb_game_position(game);
    cli_draw_board(stdout, position, PLB_WHITE, cli_last_move_squares(game));

    char fen[PLB_FEN_SIZE];
    plb_game_fen(game, fen, sizeof fen);
    const plb_rules *rules = plb_position_rules(position);
    if (rules != plb_rules_at(0))
        printf("\nRules:  %s. %s", plb_rules_title(rules), plb_rules_summary(rules));
    printf("\nFEN:    %s\n", fen);
    char *history = cli_game_text(game, plb_game_history_san);
    if (!history)
        return cli_fail("out of memory");
    if (*history)
        printf("Moves:  %s\n", history);
    free(history);
    print_status(game, outcome_by_fide(game, mates));

    cli_move_names legal;
    cli_name_moves(position, PLB_NO_SQUARE, plb_position_san, &legal);
    fputs(legal.count > 0 ? "Legal: " : "Legal:  none", stdout);
    for (size_t i = 0; i < legal.count; i++)
        printf(" %s", legal.names[i]);
    putchar('\n');
    if (mates->shown)
        cli_mates_print(mates);
    return CLI_DONE;
}

/* An operand may hold several moves, with their numbers, as they are pasted from a game. */
static plb_status play_operand(plb_game *game, char *operand, plb_error *error)
{
    for (const char *move; (move = cli_next_move(&operand));) {
        plb_error why;
        if (plb_game_play_text(game, PLB_NO_COLOR, move, &why) == PLB_OK)
            continue;
        const plb_position *position = plb_game_position(game);
        return plb_fail(error, why.code, "%u%s %.24s: %s", plb_position_move_number(position),
                        plb_position_turn(position) == PLB_WHITE ? "." : "...", move, why.message);
    }
    return PLB_OK;
}

static int run(const cli_args *args)
{
    long long nodes = 0;
    if (!cli_number(args, "nodes", 1, CLI_MOST_MATE_NODES, &nodes))
        return CLI_USAGE;
    if (nodes > 0 && !cli_flag(args, "can-mate"))
        return cli_usage(args, "--nodes goes with --can-mate");
    plb_position start;
    int exit_status = cli_start_position(args, &start);
    if (exit_status != CLI_DONE)
        return exit_status;

    plb_game_options options = { sizeof options, .position = &start, .policy = PLB_POLICY_RECORD };
    plb_game *game = NULL;
    plb_error error;
    plb_status status = plb_game_new(&game, &options, &error);
    if (status == PLB_OK)
        status = plb_game_start(game, 0, &error);
    for (int i = 0; status == PLB_OK && i < args->operand_count; i++)
        status = play_operand(game, args->operands[i], &error);
    cli_mates mates = { .shown = cli_flag(args, "can-mate") };
    if (status == PLB_OK)
        status = cli_mates_find(&mates, plb_game_position(game), (size_t)nodes, &error);

    bool json = cli_flag(args, "json");
    if (status != PLB_OK)
        exit_status = cli_refuse(NULL, &error, json);
    else
        exit_status = json ? print_json(game, &mates) : print_text(game, &mates);
    plb_game_free(game);
    return exit_status;
}

const cli_command cli_position = {
    .name = "position",
    .operands = "[MOVE...]",
    .summary = "Play moves in SAN or UCI, and describe where they lead",
    .options =
        (const cli_option[]){
            CLI_RULES_OPTIONS,
            { "can-mate", NULL, "say whether each side can still mate, and how" },
            { "nodes", "N", "let --can-mate keep N positions a side (default: 1000000)" },
            { "json", NULL, "print one JSON object" },
            { 0 },
        },
    .run = run,
};
