#include "match/grant.h"

#include "base/error.h"
#include "base/reasons.h"

enum {
    USUAL_SECONDS = 60
};

plb_status plb_grant_read_action(plb_json action, int seats, bool timed, plb_grant *grant,
                                 plb_error *error)
{
    int64_t seat = PLB_NO_SEAT, seconds = USUAL_SECONDS;
    plb_status status = plb_match_read_number(action, "seat", 0, seats - 1, &seat, error);
    if (status == PLB_OK)
        status =
            plb_match_read_number(action, "seconds", 1, PLB_MOST_SECONDS_ADDED, &seconds, error);
    if (status == PLB_OK && !timed)
        status = plb_fail(error, PLB_ERR_STATE, reason_no_time_limit);
    *grant = (plb_grant){ (int)seat, seconds * 1000 };
    return status;
}

plb_json_writer *plb_grant_add_event(plb_match_events *events, plb_grant grant)
{
    plb_json_writer *out = plb_match_events_add(events, "time_granted", grant.seat);
    plb_json_put_integer(out, "ms", grant.ms);
    return out;
}

plb_status plb_grant_read_event(plb_json event, int seat, bool timed, plb_grant *grant,
                                plb_error *error)
{
    *grant = (plb_grant){ .seat = seat };
    if (!timed ||
        !plb_json_integer(plb_json_get(event, "ms"), 1, PLB_MOST_SECONDS_ADDED * 1000, &grant->ms))
        return plb_match_damaged_event("ms", error);
    return PLB_OK;
}
