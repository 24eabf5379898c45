/* A series of games between two players, as `plyboard match` plays it. */
#ifndef PLB_CLI_CONTEST_H
#define PLB_CLI_CONTEST_H

#include "cli/cli.h"

enum {
    CONTEST_LONGEST_OPENING = 200
};

typedef struct {
    plb_position start;
    size_t length;
    plb_move moves[CONTEST_LONGEST_OPENING];
} contest_opening;

/* Fills `count` openings, all different if that can be: from the file of --openings, or else made
 * up from the position of --variant and --fen. Returns the exit status. */
int contest_find_openings(const cli_args *args, contest_opening *openings, size_t count,
                          size_t plies, uint64_t seed);

typedef struct {
    const char *clock; /* NULL: none */
    plb_search limits;
    bool adjudicate;
} contest_terms;

typedef enum {
    CONTEST_PLAYED,
    CONTEST_TIME,   /* the loser's flag fell */
    CONTEST_FORFEIT /* the loser crashed, fell silent or played an illegal move */
} contest_ending;

typedef struct {
    contest_ending ending;
    plb_color winner;   /* PLB_NO_COLOR in a draw */
    plb_color at_fault; /* unless the game was played out */
    const char *reason;
    plb_error forfeit;
} contest_result;

/* Plays one game; `players` are by colour. The game is yours to free, even after a failure, which
 * means that the match cannot go on. */
plb_status contest_play(const contest_terms *terms, const contest_opening *opening,
                        plb_player *const players[2], plb_game **game, contest_result *result,
                        plb_error *error);

/* What the first player has scored in one pair of games, in those that were played out. */
typedef struct {
    int games;
    int half_points;
} contest_pair;

typedef struct {
    const char *names[2];
    size_t by_half_points[3]; /* the first player's losses, draws and wins */
    size_t time_losses[2];
    size_t forfeits[2];
    contest_pair *pairs;
    size_t pair_count;
} contest_score;

int contest_report(const contest_score *score, bool json);

#endif
