/* The public question, and the answers that need no search. */
#include "chess/mate/mate.h"

#include "base/error.h"
#include "base/options.h"

enum {
    USUAL_NODES = 1000000,
    MOST_NODES = 1 << 30
};

const char *plb_mate_verdict_name(plb_mate_verdict verdict)
{
    if (verdict == PLB_MATE_YES)
        return "yes";
    return verdict == PLB_MATE_NO ? "no" : "unknown";
}

static plb_mate_verdict without_search(const plb_position *position, plb_color color)
{
    const plb_state *state = state_of(position);
    if (state->movegen->count(state) == 0)
        return plb_state_verdict(state).winner == color ? PLB_MATE_YES : PLB_MATE_NO;
    return plb_position_insufficient_material(position, color) ? PLB_MATE_NO : PLB_MATE_UNKNOWN;
}

plb_status plb_position_can_mate(const plb_position *position, plb_color color,
                                 const plb_mate_options *options, plb_mate_answer *answer,
                                 plb_error *error)
{
    plb_mate_options known;
    plb_status status = plb_options_read(&known, sizeof known, options, error);
    if (status != PLB_OK)
        return status;
    if (!is_color(color))
        return plb_fail(error, PLB_ERR_ARGUMENT, "say who is to mate: White or Black");
    if (known.max_nodes > MOST_NODES)
        return plb_fail(error, PLB_ERR_ARGUMENT, "max_nodes is above %d", MOST_NODES);

    const plb_state *state = state_of(position);
    plb_mate_answer found = { .verdict = without_search(position, color) };
    if (known.max_nodes == 0)
        known.max_nodes = USUAL_NODES;
    if (found.verdict == PLB_MATE_UNKNOWN && rules_are_orthodox(state->rules))
        status = plb_mate_search(state, color, &known, &found, error);
    if (status == PLB_OK)
        *answer = found;
    return status;
}
