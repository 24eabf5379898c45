/* The stateless questions that the analysis board and the board editor ask. Each is bounded in
 * its work, and any thread may answer it. docs/api/analysis.md has their JSON. */
#ifndef PLB_SERVER_ANALYSIS_TOOLS_H
#define PLB_SERVER_ANALYSIS_TOOLS_H

#include <plyboard/match.h>

#include "base/json.h"
#include "server/util/chess.h"

enum {
    TOOL_GAMES = 1000,
    TOOL_TREE_NODES = CHESS_MOST_POSITIONS,
    TOOL_TAGS = CHESS_MOST_TAGS,
    TOOL_NAGS = 32 /* as many as the PGN reader takes */
};

typedef struct {
    plb_json body;
    const plb_rules *const *variants; /* on offer beside the built-in ones; ends with NULL */
    uint64_t seed;
} tool_question;

/* Writes the answer's members into the object that is open in `out`. After a failure, what was
 * written is of no use. */
typedef plb_status tool_function(const tool_question *question, plb_json_writer *out,
                                 plb_error *error);

tool_function tool_chess_position;
tool_function tool_chess_read_pgn;
tool_function tool_chess_split_pgn;
tool_function tool_snakes_odds;

/* This one writes PGN, straight into the buffer of an empty writer. */
tool_function tool_chess_write_pgn;

#endif
