/* Each line is a move as text. It is legal, or it is refused with a reason. */
#include "chess/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const plb_rules *rules = NULL;
    char *text = rules_and_text(data, size, &rules);
    plb_position position;
    plb_position_start(&position, rules);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (plb_position_from_fen(&position, rules, line, NULL) == PLB_OK)
            continue;
        plb_move move = PLB_NO_MOVE;
        plb_error error = { 0 };
        plb_status status = plb_position_parse_move(&position, line, &move, &error);
        if (status == PLB_OK)
            REQUIRE(plb_position_play(&position, move, NULL) == PLB_OK);
        else
            REQUIRE(error.code == status && error.message[0] != '\0');
    }
    free(text);
    return 0;
}
