/* plyboard play chess: setting the table, and taking turns. */
#include "cli/play_chess.h"

#include <stdlib.h>

#include "cli/rules.h"
#include "cli/variants.h"
#include "os/input.h"
#include "os/system.h"

enum {
    SUSPICIOUSLY_SHORT_MS = 30000 /* players say "5+3" for five minutes */
};

static int check_clock(const cli_args *args, const char *control)
{
    plb_clock clock;
    plb_error error;
    if (plb_clock_parse(&clock, control, &error) != PLB_OK)
        return cli_usage(args, "--clock: %s", error.message);
    if (plb_clock_remaining(&clock, PLB_WHITE, 0) <= SUSPICIOUSLY_SHORT_MS)
        cli_warn("--clock counts seconds: five minutes plus three seconds a move is 300+3");
    return CLI_DONE;
}

static int begin_game(chess_table *table, const cli_args *args)
{
    plb_position start;
    plb_game_options options = {
        .size = sizeof options,
        .white_name = cli_value(args, "white"),
        .black_name = cli_value(args, "black"),
        .position = &start,
        .clock = cli_value(args, "clock"),
    };
    int status = cli_start_position(args, &start);
    if (status == CLI_DONE && options.clock)
        status = check_clock(args, options.clock);
    if (status != CLI_DONE)
        return status;
    plb_error error;
    if (plb_game_new(&table->game, &options, &error) != PLB_OK ||
        plb_game_start(table->game, os_steady_ms(), &error) != PLB_OK ||
        cli_date_game(table->game, &error) != PLB_OK)
        return cli_refuse(NULL, &error, false);
    return CLI_DONE;
}

static int set_table(chess_table *table, const cli_args *args)
{
    const char *path = cli_value(args, "resume");
    if (!path)
        return begin_game(table, args);
    static const char *const in_the_file[] = {
        "variant", "fen", "start", "clock", "white", "black"
    };
    for (size_t i = 0; i < PLB_COUNT(in_the_file); i++) {
        if (cli_flag(args, in_the_file[i]))
            return cli_usage(args, "--%s is for a new game; a resumed one keeps its own",
                             in_the_file[i]);
    }
    const plb_rules *const *variants = NULL;
    int status = cli_file_variants(cli_value(args, "variant-file"), false, &variants);
    return status == CLI_DONE ? cli_chess_resume(table, path) : status;
}

/* Waits for the person at the keyboard to type a line, or for their flag to fall. */
static void ask_person(chess_table *table)
{
    plb_game *game = table->game;
    bool was_active = plb_game_is_active(game);
    const plb_clock *clock = plb_game_clock(game);
    char prompt[16];
    snprintf(prompt, sizeof prompt, "%s> ",
             was_active ? cli_side_name(plb_game_turn(game)) : "Game over");
    char line[CLI_LINE_SIZE];
    cli_answer answer = cli_prompt(prompt, clock ? plb_clock_deadline(clock) : INT64_MAX, line);
    plb_game_tick(game, os_steady_ms(), NULL);
    if (was_active && !plb_game_is_active(game))
        cli_chess_show(table);
    if (answer == CLI_ANSWERED)
        cli_chess_obey(table, line);
    else if (answer == CLI_NO_MORE)
        table->leaving = true;
}

static void introduce_variant(const plb_position *position)
{
    const plb_rules *rules = plb_position_rules(position);
    if (rules != plb_rules_at(0))
        printf("%s: %s\n", plb_rules_title(rules), plb_rules_summary(rules));
    if (plb_position_pocket(position, PLB_WHITE, PLB_PAWN) >= 0)
        puts("Drop a piece as N@f3, and a pawn as @e4.");
}

static int play(chess_table *table)
{
    plb_error error;
    if (plb_game_subscribe(table->game, cli_chess_narrate, NULL, NULL, &error) != PLB_OK)
        return cli_refuse(NULL, &error, false);
    introduce_variant(plb_game_position(table->game));
    puts("Type a move, such as e4, Nf3 or g1f3. \"help\" lists what else you can do.");
    os_input_catch_interrupt();
    if (!cli_chess_is_computers_turn(table))
        cli_chess_show(table);
    while (!table->leaving && !ferror(stdout))
        (cli_chess_is_computers_turn(table) ? cli_chess_move_computer : ask_person)(table);
    if (cli_chess_is_unsaved(table)) {
        puts("The game is not saved. To keep it, put this in a file; --resume FILE reads it.\n");
        cli_chess_show_pgn(table);
    }
    return CLI_DONE;
}

static int run(const cli_args *args)
{
    chess_table table = { .bottom = PLB_WHITE };
    int status = set_table(&table, args);
    if (status == CLI_DONE)
        status = cli_chess_seat_computer(&table, args);
    if (status == CLI_DONE)
        status = play(&table);
    plb_player_free(table.computer.player);
    plb_game_free(table.game);
    free(table.saved);
    return status;
}

const cli_command cli_play_chess = {
    .name = "play chess",
    .summary = "Play chess in the terminal",
    .details = "Play the computer with --level or --engine, or take turns at one keyboard.\n"
               "Type \"help\" during the game.",
    .options =
        (const cli_option[]){
            { "level", "N", "play the computer, from 1 for beginners to 8" },
            { "engine", "COMMAND", "play a UCI engine: 'stockfish,Skill Level=5'" },
            { "side", "SIDE", "your side against it: white, black or random" },
            { "think", "MS", "its time for a move (default: by the clock, or 1000)" },
            { "white", "NAME", "who plays White" },
            { "black", "NAME", "who plays Black" },
            { "clock", "CONTROL", "in seconds: 600, 300+3, 300d5, 40/5400+30:1800+30, or 300|60" },
            { "resume", "FILE", "go on with a game that was saved as PGN" },
            CLI_RULES_OPTIONS,
            { 0 },
        },
    .run = run,
};
