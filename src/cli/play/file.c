/* Saving and resuming in `plyboard play chess`. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/chess/variants.h"
#include "cli/play/play.h"
#include "cli/text_file.h"
#include "os/data.h"
#include "os/file.h"
#include "os/system.h"

enum {
    LARGEST_FILE = 16 << 20 /* the largest game that the PGN reader takes fits, even in UTF-16 */
};

static const char DEFAULT_FILE[] = "game.pgn";

/* Leaves out the moves that stand taken back, so that the record ends at the board on the screen.
 */
static plb_status drop_undone_moves(plb_game *record)
{
    plb_node here = plb_game_current(record);
    while (plb_game_can_redo(record))
        plb_game_delete(record, plb_game_child(record, here), NULL);
    plb_game_promote(record, here, NULL);
    plb_reason reason = plb_game_outcome(record).reason;
    if (reason != PLB_TIMEOUT && reason != PLB_ACTIVE)
        return PLB_OK;
    return plb_game_set_tag(record, "Termination", reason == PLB_TIMEOUT ? "time forfeit" : NULL,
                            NULL);
}

/* The game as PGN, to free(). NULL, and a message, if memory runs out. */
static char *to_pgn(const plb_game *game)
{
    plb_game *record;
    char *text = NULL;
    if (plb_game_snapshot(game, &record, NULL) == PLB_OK && drop_undone_moves(record) == PLB_OK)
        text = cli_game_text(record, plb_game_pgn);
    plb_game_free(record);
    if (!text)
        cli_fail("out of memory");
    return text;
}

void cli_chess_show_pgn(const chess_session *session)
{
    char *text = to_pgn(session->game);
    for (char *line = text, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        plb_utf8_make_printable(line);
        puts(line);
    }
    free(text);
}

bool cli_chess_is_unsaved(const chess_session *session)
{
    if (!session->saved)
        return plb_game_can_undo(session->game);
    char *text = to_pgn(session->game);
    bool changed = !text || strcmp(text, session->saved) != 0;
    free(text);
    return changed;
}

/* ---- Saving ---- */

/* Reads a name as a shell would have: without its quotes, and with ~/ for the home folder. */
static bool expand(const char *name, char path[CLI_LINE_SIZE])
{
    int length = (int)strlen(name);
    if (length > 2 && (*name == '"' || *name == '\'') && name[length - 1] == *name) {
        name++;
        length -= 2;
    }
    const char *home = strncmp(name, "~/", 2) == 0 ? os_home_folder() : NULL;
    int skip = home != NULL;
    errno = ENAMETOOLONG;
    return snprintf(path, CLI_LINE_SIZE, "%s%.*s", home ? home : "", length - skip, name + skip) <
           CLI_LINE_SIZE;
}

static bool may_replace(void)
{
    char line[CLI_LINE_SIZE];
    return cli_prompt("That file exists. Replace it? (yes/no) ", INT64_MAX, line) == CLI_ANSWERED &&
           (plb_is_word(line, strlen(line), "yes") || plb_is_word(line, strlen(line), "y"));
}

/* Only the game's own file is replaced without asking. */
static bool write_file(const chess_session *session, const char *path, const char *text)
{
    if (os_write_file(path, text, strlen(text), strcmp(path, session->file) == 0))
        return true;
    if (errno != EEXIST)
        return false;
    if (may_replace())
        return os_write_file(path, text, strlen(text), true);
    errno = EEXIST;
    return false;
}

void cli_chess_save(chess_session *session, const char *name)
{
    char *text = to_pgn(session->game);
    if (!text)
        return;
    char path[CLI_LINE_SIZE];
    snprintf(path, sizeof path, "%s", *session->file ? session->file : DEFAULT_FILE);
    bool written = (!*name || expand(name, path)) && write_file(session, path, text);
    const char *why = strerror(errno);
    if (written) {
        memcpy(session->file, path, sizeof path);
        free(session->saved);
        session->saved = text;
    }
    plb_utf8_make_printable(path);
    if (written) {
        printf("Saved to %s.\n", path);
    } else {
        printf("Not saved: %s: %s. \"save FILE\" takes another name.\n", path, why);
        free(text);
    }
}

/* ---- Resuming ---- */

/* Gives a game that was read the clock of its TimeControl tag, at its last readings. */
static void restore_clock(plb_game *game, const char *path)
{
    const char *control = plb_game_tag(game, "TimeControl");
    if (!control || !*control || strcmp(control, "-") == 0 || strcmp(control, "?") == 0)
        return;
    plb_clock clock;
    plb_error error;
    if (plb_clock_parse(&clock, control, &error) != PLB_OK) {
        cli_warn("%s: playing without a clock: %s", path, error.message);
        return;
    }
    plb_node end = plb_game_current(game);
    plb_game_tick(game, os_steady_ms(), NULL);
    plb_game_go_to(game, PLB_ROOT, NULL);
    plb_game_set_clock(game, &clock, NULL);
    plb_game_go_to(game, end, NULL);
}

static int read_game(plb_game **game, const cli_args *args, const char *path)
{
    plb_buffer contents = { 0 };
    plb_pgn_options options = { .size = sizeof options,
                                .find_rules = cli_find_file_variant,
                                .piece_letters = cli_value(args, "letters") };
    plb_error error;
    int status =
        cli_read_text(args, path, LARGEST_FILE, "a saved game has at most 16 MiB", &contents);
    if (status == CLI_DONE && plb_game_from_pgn(game, plb_buffer_text(&contents), contents.length,
                                                &options, &error) != PLB_OK)
        status = cli_refuse(path, &error, false);
    else if (status == CLI_DONE && *error.message)
        cli_warn("%s: %s", path, error.message);
    plb_buffer_free(&contents);
    return status;
}

int cli_chess_resume(chess_session *session, const cli_args *args, const char *path)
{
    if (strcmp(path, "-") == 0)
        return cli_usage(NULL, "--resume needs a file, as standard input is for the moves");
    int status = read_game(&session->game, args, path);
    if (status != CLI_DONE)
        return status;
    plb_game_set_policy(session->game, PLB_POLICY_FIDE, NULL);
    restore_clock(session->game, path);
    snprintf(session->file, sizeof session->file, "%s", path);
    session->saved = to_pgn(session->game);
    return session->saved ? CLI_DONE : CLI_FAULTY;
}
