/* Chess games for tests, from text. */
#ifndef PLB_TESTS_SUPPORT_GAME_H
#define PLB_TESTS_SUPPORT_GAME_H

#include "support/test.h"

#define SCHOLARS_MATE "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"
#define KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1 Ng8 "

/* A game that has started at time 0, from designated initialisers of plb_game_options. */
#define TEST_GAME(...) \
    test_game(&(plb_game_options){ .size = sizeof(plb_game_options), __VA_ARGS__ })
plb_game *test_game(const plb_game_options *options);

/* Plays moves that have spaces between them, and gives the node that they lead to. */
plb_node test_play(plb_game *game, const char *moves);

/* The legal move that `text` names. */
plb_move test_move(const plb_game *game, const char *text);

void assert_history(const plb_game *game, const char *want);
void assert_outcome(plb_outcome outcome, plb_reason reason, plb_color winner);

#endif
