/* Whatever variant is accepted, its definition gives it again, and it can be played. */
#include "chess/promises.h"

enum {
    MOST_SECTIONS = 4,
    PLIES = 8
};

static void check_definition(const plb_rules *rules)
{
    const char *text = plb_rules_definition(rules);
    plb_variant_file *file = NULL;
    const plb_rules *again = NULL;
    REQUIRE(plb_variant_file_parse(&file, text, strlen(text), NULL) == PLB_OK);
    REQUIRE(plb_variant_file_rules(file, NULL, &again, NULL) == PLB_OK);
    REQUIRE(strcmp(plb_rules_definition(again), text) == 0);
    plb_rules_release(again);
    plb_variant_file_free(file);
}

/* Each refusal must have a reason. */
static void check_refusals(const plb_position *position, plb_square from)
{
    for (plb_square to = 0; to < 64; to++) {
        plb_move move = PLB_NO_MOVE;
        plb_error error;
        if (plb_position_find_move(position, from, to, PLB_NO_KIND, &move, &error) != PLB_OK)
            REQUIRE(error.code != PLB_ERR_ILLEGAL);
    }
}

static void check_play(const plb_rules *rules, uint64_t seed)
{
    plb_random random = plb_random_seeded(seed);
    plb_position position;
    plb_position_start(&position, rules);
    check_moves(&position);
    for (int ply = 0; ply < PLIES; ply++) {
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
        if (count == 0)
            return;
        plb_move move = moves[plb_random_below(&random, count)];
        check_refusals(&position, plb_move_from(move));
        plb_position_play_unchecked(&position, move);
        check_fen(&position);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    plb_variant_file *file = NULL;
    plb_error error;
    if (plb_variant_file_parse(&file, (const char *)data, size, &error) != PLB_OK) {
        REQUIRE(!file && error.message[0] != '\0');
        return 0;
    }
    for (size_t i = 0; i < MOST_SECTIONS && plb_variant_file_name(file, i); i++) {
        const plb_rules *rules = NULL;
        if (plb_variant_file_rules(file, plb_variant_file_name(file, i), &rules, &error) !=
            PLB_OK) {
            REQUIRE(!rules && error.message[0] != '\0');
            continue;
        }
        check_definition(rules);
        check_play(rules, size);
        plb_rules_release(rules);
    }
    plb_variant_file_free(file);
    return 0;
}
