/* plyboard tournament standings */
#include <stdlib.h>

#include "cli/tournament/file.h"
#include "os/memory.h"

static int print_json(const plb_standing *row)
{
    plb_json_writer line = cli_json_line();
    plb_json_put_integer(&line, "rank", row->rank);
    plb_json_put_integer(&line, "number", row->number);
    plb_json_put_string(&line, "name", row->name);
    plb_json_put_rounded(&line, "points", row->points, CLI_JSON_DIGITS);
    plb_json_open_array(&line, "tiebreaks");
    for (size_t i = 0; i < row->tiebreak_count; i++)
        plb_json_put_rounded(&line, NULL, row->tiebreaks[i], CLI_JSON_DIGITS);
    return cli_print_json(&line);
}

static void print_crosstable(const plb_standings *standings, plb_crosstable_format format)
{
    size_t size = plb_standings_crosstable(standings, format, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        os_out_of_memory();
    plb_standings_crosstable(standings, format, text, size);
    fputs(text, stdout);
    free(text);
}

static int show(const cli_args *args, plb_tournament *tournament)
{
    long long round = 0, unrated = 0;
    if (!cli_number(args, "round", 1, PLB_MAX_ROUNDS, &round) ||
        !cli_number(args, "unrated", 1, PLB_MAX_RATING, &unrated))
        return CLI_USAGE;
    plb_standings_options options = { .size = sizeof options,
                                      .tiebreaks = cli_value(args, "tiebreaks"),
                                      .round = (uint32_t)round,
                                      .unrated_rating = (uint32_t)unrated };
    plb_standings *standings;
    plb_error error;
    plb_status failure = plb_tournament_standings(tournament, &options, &standings, &error);
    bool misused = options.tiebreaks || round > plb_tournament_describe(tournament)->recorded;
    if (failure != PLB_OK)
        return misused && failure != PLB_ERR_NO_MEMORY ? cli_usage(args, "%s", error.message)
                                                       : cli_tournament_refuse(args, &error);
    cli_tournament_warn(args, &error);
    int status = CLI_DONE;
    if (!cli_flag(args, "json"))
        print_crosstable(standings, cli_flag(args, "csv")    ? PLB_CROSSTABLE_CSV
                                    : cli_flag(args, "html") ? PLB_CROSSTABLE_HTML
                                                             : PLB_CROSSTABLE_TEXT);
    for (size_t i = 0; cli_flag(args, "json") && plb_standings_row(standings, i) && !status; i++)
        status = print_json(plb_standings_row(standings, i));
    plb_standings_free(standings);
    return status;
}

static int run(const cli_args *args)
{
    if (cli_flag(args, "json") + cli_flag(args, "csv") + cli_flag(args, "html") > 1)
        return cli_usage(args, "choose one of --json, --csv and --html");
    return cli_with_tournament(args, show);
}

const cli_command cli_tournament_standings = {
    .name = "tournament standings",
    .operands = "FILE",
    .summary = "Show a tournament's crosstable, with FIDE's tie-breaks",
    .details =
        "The tie-breaks are DE, BH, FB, AOB, SB, KS, WIN, WON, BPG, BWG, PS, REP, STD, TPN,\n"
        "ARO, TPR, PTP, APRO, APPO, RTNG and PERF, with modifiers such as /C1 and /M1.\n"
        "Players who stay tied share a rank.",
    .options =
        (const cli_option[]){
            { "tiebreaks", "LIST", "such as BH/C1,BH,SB (default: the file's, or the system's)" },
            { "round", "N", "the standings after this round (default: the latest)" },
            { "unrated", "RATING", "what an unrated player counts as in tie-breaks by rating" },
            { "json", NULL, "print each player as a line of JSON" },
            { "csv", NULL, "print CSV" },
            { "html", NULL, "print a page that is ready for the printer" },
            CLI_TOURNAMENT_OPTIONS,
            { 0 },
        },
    .run = run,
};
