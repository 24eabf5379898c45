/* Every stateless tool, the analysis and the review, asked the same question. An answer must be
 * JSON, and a game that is taken must be fit to search. */
#include "server/analysis/tools.h"

#include <plyboard/engine.h>

#include "fuzz.h"
#include "server/analysis/request.h"

/* As the analyst does, but only briefly. */
static void search(const plb_game *game, int64_t lines)
{
    static plb_player *engine;
    plb_engine_options options = { .size = sizeof options, .memory = 1 };
    plb_search brief = { .size = sizeof brief, .nodes = 20, .lines = (uint32_t)lines };
    plb_line best;
    if (plb_position_outcome(plb_game_position(game)).reason != PLB_ACTIVE)
        return;
    REQUIRE(engine || plb_engine_new(&engine, &options, NULL) == PLB_OK);
    plb_player_forget(engine);
    REQUIRE(plb_player_choose(engine, game, &brief, &best, NULL) == PLB_OK);
}

/* As a review does. */
static void step_through(plb_game *game)
{
    plb_move_record played;
    for (plb_node node = PLB_ROOT; node != PLB_NO_NODE; node = plb_game_child(game, node)) {
        REQUIRE(plb_game_go_to(game, node, NULL) == PLB_OK);
        REQUIRE(plb_game_record(game, node, &played) == (node != PLB_ROOT));
    }
}

static void ask_analyst(const tool_question *question)
{
    analysis_request analysis, review;
    plb_error error = { 0 };
    plb_status status = request_read_evaluation(question, &analysis, &error);
    if (status == PLB_OK) {
        REQUIRE(analysis.lines >= 1 && analysis.lines <= REQUEST_MOST_LINES);
        REQUIRE(analysis.time >= 1 && analysis.time <= REQUEST_LONGEST_MS);
        search(analysis.game, analysis.lines);
    } else {
        REQUIRE(!analysis.game && error.code == status && error.message[0]);
    }
    if (request_read_review(question, &review, &error) == PLB_OK) {
        REQUIRE(status == PLB_OK);
        step_through(review.game);
    }
    plb_game_free(analysis.game);
    plb_game_free(review.game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static tool_function *const tools[] = { tool_chess_position, tool_chess_read_pgn,
                                            tool_chess_split_pgn, tool_snakes_odds,
                                            tool_chess_write_pgn };
    tool_question question = { .seed = size };
    if (plb_json_parse(&question.body, (const char *)data, size, NULL) != PLB_OK)
        return 0;
    for (size_t i = 0; i < sizeof tools / sizeof *tools; i++) {
        bool gives_json = tools[i] != tool_chess_write_pgn;
        plb_json_writer out = { 0 };
        plb_error error = { 0 };
        plb_json answer;
        if (gives_json)
            plb_json_open_object(&out, NULL);
        plb_status status = tools[i](&question, &out, &error);
        plb_json_finish(&out);
        if (status != PLB_OK)
            REQUIRE(error.code == status && error.message[0]);
        else if (gives_json)
            REQUIRE(plb_json_parse(&answer, out.buffer.data, out.buffer.length, NULL) == PLB_OK);
        plb_buffer_free(&out.buffer);
    }
    ask_analyst(&question);
    return 0;
}
