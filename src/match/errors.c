#include "base/error.h"
#include "base/reasons.h"
#include "match/match.h"

plb_status plb_match_unknown_action(const char *name, plb_error *error)
{
    return plb_fail(error, PLB_ERR_ARGUMENT, "there is no action \"%s\" here", name);
}

plb_status plb_match_unknown_event(const char *type, plb_error *error)
{
    return plb_fail(error, PLB_ERR_ARGUMENT, "this game has no event \"%s\"", type);
}

plb_status plb_match_damaged_event(const char *member, plb_error *error)
{
    return plb_fail(error, PLB_ERR_INVALID, "the event's \"%s\" is missing or impossible", member);
}

plb_status plb_match_blame_option(const char *name, plb_status status, plb_error *error)
{
    if (status == PLB_OK || status == PLB_ERR_NO_MEMORY)
        return status;
    return plb_fail_at(error, status, error->line, error->column, part_member, name,
                       error->message);
}
