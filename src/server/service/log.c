/* What a game keeps in memory of its events. */
#include <stdlib.h>
#include <string.h>

#include "server/service/internal.h"

enum {
    /* Games keep all their events until together they have this much. After that, each keeps
     * only its last two or three, and a stream that needs more reads the store. */
    ROOM_FOR_ALL_LOGS = 4 << 20,
    SHORT_LOG = 500,
    FIRST_ID_SLOTS = 8
};

uint64_t svc_action_hash(const svc *service, const char *player, const char *id)
{
    return table_hash(table_hash(service->seed, player, strlen(player)), id, strlen(id)) | 1;
}

/* The slot that has this hash, or else the free one where it would go. */
static action_id *slot_of(const game_log *log, uint64_t hash)
{
    size_t last = log->id_capacity - 1;
    size_t at = (size_t)(hash >> 1) & last;
    while (log->ids[at].hash && log->ids[at].hash != hash)
        at = (at + 1) & last;
    return &log->ids[at];
}

static void grow_ids(game_log *log)
{
    action_id *before = log->ids;
    size_t count = log->id_capacity;
    log->id_capacity = count ? 2 * count : FIRST_ID_SLOTS;
    log->ids = os_alloc(log->id_capacity * sizeof *log->ids);
    for (size_t i = 0; i < count; i++) {
        if (before[i].hash)
            *slot_of(log, before[i].hash) = before[i];
    }
    free(before);
}

static void remember_action(svc_game *game, plb_json event, int64_t seq)
{
    char player[STORE_ID_SIZE];
    char id[4 * SVC_ACTION_ID_LENGTH + 1];
    if (!plb_json_short_string(plb_json_get(event, "id"), id, sizeof id) ||
        !plb_json_short_string(plb_json_get(event, "player"), player, sizeof player))
        return;
    game_log *log = &game->log;
    if (8 * ++log->id_count > 7 * log->id_capacity)
        grow_ids(log);
    uint64_t hash = svc_action_hash(game->service, player, id);
    *slot_of(log, hash) = (action_id){ hash, seq };
}

static void shorten(game_log *log)
{
    plb_buffer kept = { 0 };
    const char *end = log->events.data + log->events.length;
    const char *event = NULL;
    while (store_next_text(&log->events, &event) && end - event > SHORT_LOG / 2)
        log->before++;
    plb_buffer_reserve(&kept, SHORT_LOG + SHORT_LOG / 2);
    plb_buffer_append(&kept, event, (size_t)(end - event));
    plb_buffer_free(&log->events);
    log->events = kept;
}

void svc_log_add(svc_game *game, const char *text, plb_json event, int64_t seq)
{
    game_log *log = &game->log;
    svc *service = game->service;
    bool crowded = service->log_bytes > ROOM_FOR_ALL_LOGS;
    service->log_bytes -= log->events.capacity;
    if (log->events.length > SHORT_LOG && log->readers == 0 && (crowded || log->before > 0))
        shorten(log);
    plb_buffer_append(&log->events, text, strlen(text) + 1);
    if (log->events.failed)
        os_out_of_memory();
    service->log_bytes += log->events.capacity;
    remember_action(game, event, seq);
}

int64_t svc_log_find_action(const svc_game *game, uint64_t hash)
{
    return game->log.ids ? slot_of(&game->log, hash)->seq : 0;
}

plb_json svc_latest_action(const svc_game *game)
{
    const plb_buffer *events = &game->log.events;
    for (size_t end = events->length; end > 0;) {
        size_t start = end - 1;
        while (start > 0 && events->data[start - 1] != '\0')
            start--;
        plb_json event = { events->data + start, end - 1 - start };
        plb_json type = plb_json_get(event, "type");
        if (!plb_json_is(type, "end") && !plb_json_is(type, "refund"))
            return event;
        end = start;
    }
    return (plb_json){ 0 };
}

void svc_log_free(svc_game *game)
{
    game->service->log_bytes -= game->log.events.capacity;
    plb_buffer_free(&game->log.events);
    free(game->log.ids);
    game->log = (game_log){ 0 };
}
