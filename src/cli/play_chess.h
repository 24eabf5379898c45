/* What the files of `plyboard play chess` share. */
#ifndef PLB_CLI_PLAY_CHESS_H
#define PLB_CLI_PLAY_CHESS_H

#include "cli/chess_text.h"
#include "cli/cli.h"
#include "cli/prompt.h"

typedef struct {
    plb_player *player; /* NULL when two people play */
    plb_color side;
    int64_t thinking_ms; /* 0: not set */
    bool has_failed;     /* and waits to be called again */
} chess_computer;

typedef struct {
    plb_game *game;
    chess_computer computer;
    plb_color bottom;         /* the side nearest on the screen */
    char file[CLI_LINE_SIZE]; /* what the game was resumed from or saved to, or "" */
    char *saved;              /* its PGN at that time, or NULL */
    bool leaving;
} chess_table;

/* ---- play_chess_commands.c ---- */

/* Carries out a typed line, a move or a command, and shows what came of it. */
void cli_chess_obey(chess_table *table, const char *line);

/* ---- play_chess_computer.c ---- */

/* Seats the opponent that the options or a resumed game name, if any. Returns the exit status. */
int cli_chess_seat_computer(chess_table *table, const cli_args *args);

bool cli_chess_is_computers_turn(const chess_table *table);

/* Makes the computer's move, or says why there is none. */
void cli_chess_move_computer(chess_table *table);

/* Lets a level take over, or for "" the same opponent try again. */
plb_status cli_chess_call_computer(chess_table *table, const char *level, plb_error *error);

/* Has the computer answer a draw that it has just been offered, if there is one. */
plb_status cli_chess_answer_offer(chess_table *table, plb_error *error);

void cli_chess_hint(chess_table *table, const char *operand);

/* ---- play_chess_view.c ---- */

/* Shows the board, and then how the game stands. */
void cli_chess_show(const chess_table *table);

/* Lists the legal moves of the piece on a square, or all for PLB_NO_SQUARE. */
void cli_chess_show_moves(const chess_table *table, plb_square from);

void cli_chess_show_history(const chess_table *table);

/* A listener that tells of moves, take-backs and declined offers. */
void cli_chess_narrate(const plb_game *game, const plb_game_event *event, void *user);

/* ---- play_chess_file.c ---- */

/* Sets the table's game from a PGN file, or reports why not. Returns the exit status. */
int cli_chess_resume(chess_table *table, const char *path);

/* Saves to the file that the player named, or for "" to the table's own. */
void cli_chess_save(chess_table *table, const char *name);

void cli_chess_show_pgn(const chess_table *table);

/* Whether leaving now would lose anything. */
bool cli_chess_is_unsaved(const chess_table *table);

#endif
