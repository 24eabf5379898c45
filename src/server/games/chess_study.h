/* What the routes for analysis and for reviews are asked. */
#ifndef PLB_SERVER_GAMES_CHESS_STUDY_H
#define PLB_SERVER_GAMES_CHESS_STUDY_H

#include <plyboard/game.h>

#include "server/games/tools.h"

enum {
    STUDY_MOST_PLIES = 1000,
    STUDY_MOST_LINES = 5,
    STUDY_LONGEST_MS = 3000
};

typedef struct {
    plb_game *game; /* at its last move. You own it */
    int64_t lines, time;
} chess_study;

/* After a failure, `game` is NULL. A review's question has no "lines" or "time". */
plb_status study_read_analysis(const tool_question *question, chess_study *study, plb_error *error);
plb_status study_read_review(const tool_question *question, chess_study *study, plb_error *error);

#endif
