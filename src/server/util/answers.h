/* Positions and moves of chess in an answer. Each writes members into an open object. */
#ifndef PLB_SERVER_UTIL_ANSWERS_H
#define PLB_SERVER_UTIL_ANSWERS_H

#include <plyboard/json.h>
#include <plyboard/opening.h>
#include <plyboard/position.h>

/* "fen" and "check". */
void answer_position(plb_json_writer *out, const plb_position *position);

/* "move", "san", "from" and "to", for a move that is yet to be played. */
void answer_move(plb_json_writer *out, const plb_position *position, plb_move move);

/* "legal". */
void answer_legal(plb_json_writer *out, const plb_position *position);

/* "opening", which may be NULL. */
void answer_opening(plb_json_writer *out, const plb_opening *opening);

/* "pieces": the letters that do not mean what they do in standard chess. */
void answer_pieces(plb_json_writer *out, const plb_rules *rules);

#endif
