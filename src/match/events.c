/* The list that a decision fills. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "match/match.h"

plb_status plb_match_events_new(plb_match_events **events, plb_error *error)
{
    *events = calloc(1, sizeof **events);
    return *events ? PLB_OK : plb_fail_memory(error);
}

void plb_match_events_free(plb_match_events *events)
{
    if (events)
        plb_buffer_free(&events->out.buffer);
    free(events);
}

void plb_match_events_reset(plb_match_events *events, int64_t at, int seats)
{
    plb_json_finish(&events->out);
    plb_buffer_clear(&events->out.buffer);
    events->count = 0;
    events->at = at;
    events->seats = seats;
    events->unfit = NULL;
}

size_t plb_match_events_count(const plb_match_events *events)
{
    return events->count;
}

const char *plb_match_events_at(const plb_match_events *events, size_t index)
{
    if (index >= events->count || events->out.buffer.failed)
        return NULL;
    const char *event = events->out.buffer.data;
    while (index-- > 0)
        event += strlen(event) + 1;
    return event;
}

static void check_name(plb_match_events *events, const char *member, const char *name)
{
    size_t length = strlen(name);
    if (length == 0 || length >= PLB_NAME_SIZE || !plb_utf8_valid(name, length))
        events->unfit = member;
}

static void check_seat(plb_match_events *events, const char *member, int seat)
{
    if (seat < PLB_NO_SEAT || seat >= events->seats)
        events->unfit = member;
}

plb_json_writer *plb_match_events_add(plb_match_events *events, const char *type, int seat)
{
    check_name(events, "type", type);
    check_seat(events, "seat", seat);
    plb_json_writer *out = &events->out;
    plb_json_finish(out);
    if (events->count++ > 0)
        plb_buffer_put(&out->buffer, '\0');
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "type", type);
    if (seat != PLB_NO_SEAT)
        plb_json_put_integer(out, "seat", seat);
    plb_json_put_integer(out, "at", events->at);
    return out;
}

void plb_match_events_end(plb_match_events *events, const char *reason, int winner)
{
    check_name(events, "reason", reason);
    check_seat(events, "winner", winner);
    plb_json_writer *out = plb_match_events_add(events, "end", PLB_NO_SEAT);
    plb_match_put_seat(out, "winner", winner);
    plb_json_put_string(out, "reason", reason);
}

void plb_match_put_seat(plb_json_writer *out, const char *key, int seat)
{
    if (seat == PLB_NO_SEAT)
        plb_json_put_null(out, key);
    else
        plb_json_put_integer(out, key, seat);
}

void plb_match_put_action(plb_json_writer *out, const char *name)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "action", name);
    plb_json_close(out);
}
