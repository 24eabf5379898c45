#include "base/error.h"
#include "match/match.h"

void plb_match_blank_error(plb_error *theirs)
{
    theirs->line = 0;
    theirs->column = 0;
    theirs->message[0] = '\0';
}

plb_status plb_match_pass_error(plb_status status, plb_error *theirs, plb_error *error)
{
    if (status == PLB_OK)
        return PLB_OK;
    theirs->message[sizeof theirs->message - 1] = '\0';
    return plb_fail_at(error, status, theirs->line, theirs->column, "%s",
                       theirs->message[0] ? theirs->message : plb_status_name(status));
}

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
    return plb_fail_at(error, status, error->line, error->column, "\"%s\": %s", name,
                       error->message);
}
