/* Every stateless tool, asked the same question. An answer must be JSON. */
#include "server/games/tools.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static tool_function *const tools[] = { tool_chess_position, tool_chess_read_pgn,
                                            tool_snakes_odds, tool_chess_write_pgn };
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
    return 0;
}
