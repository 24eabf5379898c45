/* Whatever FEN is accepted, its position writes itself again and can be played from. */
#include "chess/promises.h"
#include "chess/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const plb_rules *rules = NULL;
    char *fen = rules_and_text(data, size, &rules);
    plb_setup setup;
    if (plb_setup_from_fen(&setup, rules, fen, NULL) == PLB_OK) {
        REQUIRE(plb_setup_fen(&setup, NULL, 0) < PLB_FEN_SIZE);
        for (plb_square square = 0; square < 64; square++)
            plb_setup_targets(&setup, square);
    }
    plb_position position;
    plb_error error;
    if (plb_position_from_fen(&position, rules, fen, &error) == PLB_OK) {
        check_fen(&position);
        check_moves(&position);
    } else {
        REQUIRE(error.message[0] != '\0');
    }
    free(fen);
    return 0;
}
