/* Reading the tools' questions, and what their answers share. */
#ifndef PLB_SERVER_ANALYSIS_QUESTION_H
#define PLB_SERVER_ANALYSIS_QUESTION_H

#include <plyboard/pgn.h>

#include "server/analysis/tools.h"
#include "server/util/answers.h"

/* Refuses anything but an object whose members are among `names`, which ends with NULL. */
plb_status question_check(plb_json object, const char *const *names, plb_error *error);

/* Sets *text to a string, to free(), or to NULL if `value` is absent. `name` is for the error. */
plb_status question_text(plb_json value, const char *name, char **text, plb_error *error);

/* Reads a member that is a whole number from 1 to `most`. If it is absent, `count` stays. */
plb_status question_count(plb_json object, const char *name, int most, int64_t *count,
                          plb_error *error);

/* A reader of the member "pgn". Free the reader, and then *text, even after a failure. */
plb_status question_pgn(const tool_question *question, plb_pgn_reader **reader, char **text,
                        plb_error *error);

/* The position that the members "variant" and "fen" name. */
plb_status question_position(const tool_question *question, plb_position *position,
                             plb_error *error);

/* A record-only game from that position, which you own. */
plb_status question_game(const tool_question *question, plb_game **game, plb_error *error);

/* The move that an object's "move" names: a legal one, or "0000" for a pass. */
plb_status question_move(plb_json object, const plb_position *position, plb_move *move,
                         plb_error *error);

typedef plb_status question_on_move(void *user, plb_move move, const plb_position *after,
                                    plb_error *error);

/* Plays an object's "moves", if it has any, in `position`, and tells `on_move` of each. */
plb_status question_moves(plb_json object, int most, plb_position *position,
                          question_on_move *on_move, void *user, plb_error *error);

/* Moves an error's line and column into its message. */
void answer_locate(plb_error *error);

#endif
