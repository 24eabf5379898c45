#include "cli/snakes/setup.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "os/file.h"
#include "os/system.h"

enum {
    RANDOM_SQUARES = 100
};

static const char RANDOM[] = "random";

static bool names_random_board(const char *name)
{
    return plb_is_word(name, strcspn(name, ":"), RANDOM);
}

/* Reads ":123" if it is there. False if something else is. */
static bool read_part(const char **text, unsigned long long *number)
{
    if (**text != ':' || !plb_is_digit((*text)[1]))
        return **text == '\0';
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text + 1, &end, 10);
    *text = end;
    return errno == 0;
}

static uint64_t fresh_seed(void)
{
    uint32_t seed = 0;
    return os_random_bytes(&seed, sizeof seed) ? seed : (uint64_t)os_wall_ms();
}

static int random_board(const cli_args *args, const char *name, plb_snakes_board **board)
{
    const char *rest = name + strlen(RANDOM);
    unsigned long long squares = RANDOM_SQUARES;
    unsigned long long seed = fresh_seed();
    bool readable = read_part(&rest, &squares);
    bool seeded = *rest != '\0';
    if (!readable || !read_part(&rest, &seed) || *rest != '\0' || squares > INT32_MAX)
        return cli_usage(args, "write a random board as random:SIZE:SEED, not \"%s\"", name);
    plb_error error;
    if (plb_snakes_board_random(board, (int32_t)squares, seed, &error) != PLB_OK)
        return cli_usage(args, "%s", error.message);
    if (!seeded)
        cli_note("This is --board random:%llu:%llu", squares, seed);
    return CLI_DONE;
}

/* To the library, a text that says nothing is 100 plain squares. Nobody means that by a file. */
static bool says_nothing(const plb_snakes_board *board, const char *text)
{
    static const char plain[] = "size 100\n";
    char written[sizeof plain + 1];
    plb_snakes_board_write(board, written, sizeof written);
    return strcmp(written, plain) == 0 && !strstr(text, "100");
}

static int parse_board(const cli_args *args, const char *path, plb_buffer *bytes,
                       plb_snakes_board **board)
{
    int status = cli_decode_text(args, path, bytes);
    if (status != CLI_DONE)
        return status;
    const char *text = plb_buffer_text(bytes);
    plb_error error;
    if (plb_snakes_board_parse(board, text, bytes->length, NULL, &error) == PLB_OK) {
        if (!says_nothing(*board, text))
            return CLI_DONE;
        plb_snakes_board_free(*board);
        *board = NULL;
        plb_error_set(&error, PLB_ERR_INVALID, 0, 0,
                      "the board has no entries; for a plain one, write \"size 100\"");
    }
    return cli_refuse(path, &error, cli_flag(args, "json"));
}

/* For a name that is no file's. `failure` is why it could not be read. */
static int find_board(const cli_args *args, const char *name, int failure, plb_snakes_board **board)
{
    plb_error error;
    if (failure == EFBIG)
        plb_error_set(&error, PLB_ERR_LIMIT, 0, 0, "a board file has at most %d bytes",
                      PLB_SNAKES_MAX_TEXT);
    else if (names_random_board(name))
        return random_board(args, name, board);
    else if (plb_snakes_board_named(board, name, NULL) == PLB_OK)
        return CLI_DONE;
    else
        plb_error_set(&error, PLB_ERR_IO, 0, 0, "cannot read the board: %s", strerror(failure));
    return cli_refuse(name, &error, cli_flag(args, "json"));
}

/* A file wins over a built-in board of the same name. */
static int load_board(const cli_args *args, plb_snakes_board **board)
{
    const char *name = cli_value(args, "board");
    if (!name)
        return CLI_DONE;
    plb_buffer bytes = { 0 };
    int status = os_read_file(name, PLB_SNAKES_MAX_TEXT, &bytes)
                     ? parse_board(args, name, &bytes, board)
                     : find_board(args, name, errno, board);
    plb_buffer_free(&bytes);
    return status;
}

static bool read_house_rules(const cli_args *args, plb_snakes_rules_options *options)
{
    static const char *const finishes[] = { "exact", "bounce", "overshoot" };
    const char *finish = cli_value(args, "finish");
    size_t i = 0;
    while (finish && i < PLB_COUNT(finishes) && !plb_is_word(finish, strlen(finish), finishes[i]))
        i++;
    if (i == PLB_COUNT(finishes)) {
        cli_usage(args, "--finish must be exact, bounce or overshoot, not \"%s\"", finish);
        return false;
    }
    long long again_on = 0;
    long long enter_on = 0;
    bool readable = cli_number(args, "again-on", 1, PLB_SNAKES_MAX_ROLL, &again_on) &&
                    cli_number(args, "enter-on", 1, PLB_SNAKES_MAX_ROLL, &enter_on);
    options->finish = (plb_snakes_finish)i;
    options->again_on = (int32_t)again_on;
    options->enter_on = (int32_t)enter_on;
    return readable;
}

static int join(const cli_args *args, const plb_snakes_rules_options *options,
                plb_snakes_rules **rules)
{
    plb_error error;
    plb_status status = plb_snakes_rules_new(rules, options, &error);
    if (status == PLB_ERR_ARGUMENT)
        return cli_usage(args, "%s", error.message);
    if (status != PLB_OK)
        return cli_refuse(cli_value(args, "board"), &error, cli_flag(args, "json"));
    char warning[256];
    if (plb_snakes_rules_warning(*rules, warning, sizeof warning) > 0)
        cli_warn("%s", warning);
    return CLI_DONE;
}

int cli_snakes_rules(const cli_args *args, plb_snakes_rules **rules)
{
    *rules = NULL;
    plb_snakes_rules_options options = { .size = sizeof options };
    if (!read_house_rules(args, &options))
        return CLI_USAGE;
    const char *description = cli_value(args, "dice");
    plb_snakes_dice *dice = NULL;
    plb_error error;
    if (description && plb_snakes_dice_parse(&dice, description, &error) != PLB_OK)
        return cli_usage(args, "%s", error.message);
    plb_snakes_board *board = NULL;
    int status = load_board(args, &board);
    options.board = board;
    options.dice = dice;
    if (status == CLI_DONE)
        status = join(args, &options, rules);
    plb_snakes_board_free(board);
    plb_snakes_dice_free(dice);
    return status;
}

int cli_snakes_game(const cli_args *args, const plb_snakes_rules *rules, int32_t players,
                    plb_snakes_game **game)
{
    long long count = players;
    long long seed = (long long)fresh_seed();
    if (!cli_number(args, "players", 2, PLB_SNAKES_MAX_PLAYERS, &count) ||
        !cli_number(args, "seed", 0, LLONG_MAX, &seed))
        return CLI_USAGE;
    plb_snakes_game_options options = { sizeof options, (int32_t)count, (uint64_t)seed };
    plb_error error;
    if (plb_snakes_game_new(game, rules, &options, &error) != PLB_OK)
        return cli_refuse(NULL, &error, cli_flag(args, "json"));
    return CLI_DONE;
}
