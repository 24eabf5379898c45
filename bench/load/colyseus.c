/* The room in peers/colyseus.js, by Colyseus 0.16's protocol. A message is a code, a MessagePack
 * string for its type, and a MessagePack value. */
#include <stdio.h>
#include <string.h>

#include "load.h"
#include "os/memory.h"

enum {
    JOIN_ROOM = 10,
    ROOM_DATA = 13,
    SHORT_STRING = 0xA0 /* plus its length, up to 31 */
};

static void say(player *self, const char *type, const char *value)
{
    char bytes[64];
    int length =
        snprintf(bytes, sizeof bytes, "%c%c%s%c%s", ROOM_DATA, SHORT_STRING + (int)strlen(type),
                 type, SHORT_STRING + (int)strlen(value), value);
    wire_send(self->stream, true, bytes, (size_t)length);
}

/* Reads a short string, and returns what follows it. */
static const char *read_string(const char *at, const char *end, char text[32])
{
    size_t length = at && at < end ? (size_t)((uint8_t)*at - SHORT_STRING) : SIZE_MAX;
    if (length >= 32 || length >= (size_t)(end - at))
        load_fail("the room sent something unknown");
    snprintf(text, 32, "%.*s", (int)length, at + 1);
    return at + 1 + length;
}

static void on_message(void *owner, const char *bytes, size_t length)
{
    player *self = owner;
    const char *end = bytes + length;
    if (length > 0 && bytes[0] == JOIN_ROOM) {
        wire_send(self->stream, true, bytes, 1);
        return;
    }
    char text[32];
    const char *value = read_string(length && *bytes == ROOM_DATA ? bytes + 1 : NULL, end, text);
    if (strcmp(text, "start") == 0) {
        table_ready(self);
    } else if (strcmp(text, "end") == 0) {
        self->acting = false;
        table_saw_end(self);
    } else if (strcmp(text, "move") == 0) {
        /* The value is a map, in which no other string is "move". */
        const char *key = memmem(value, (size_t)(end - value), "\xa4move", 5);
        read_string(key ? key + 5 : NULL, end, text);
        bool own = self->plies % 2 == self->seat;
        table_saw_move(self, text);
        if (own)
            table_acted(self);
    } else {
        load_fail("the room sent \"%s\"", text);
    }
}

static void on_opened(void *owner, int status, const char *body, size_t length)
{
    (void)owner;
    if (status != 101)
        load_fail("the room answered %d %.*s", status, (int)length, body);
}

static void on_lost(void *owner)
{
    player_drop(owner);
}

static void on_reserved(player *self, int status, plb_json body)
{
    static const wire_handlers handlers = { on_opened, on_message, on_lost };
    table *at = self->table;
    char process[32];
    char session[32];
    char path[128];
    plb_json room = plb_json_get(body, "room");
    plb_json_string(plb_json_get(room, "roomId"), at->game, sizeof at->game);
    plb_json_string(plb_json_get(room, "processId"), process, sizeof process);
    if (!plb_json_string(plb_json_get(body, "sessionId"), session, sizeof session))
        load_fail("no seat: %d %.*s", status, (int)body.length, body.text);
    snprintf(path, sizeof path, "/%s/%s?sessionId=%s", process, at->game, session);
    wire_close(&self->calls);
    self->stream = player_connect(self, &handlers);
    wire_upgrade(self->stream, path, "");
    if (self->seat == 0) {
        player *guest = &at->players[1];
        snprintf(guest->path, sizeof guest->path, "/matchmake/joinById/%s", at->game);
        SET_TEXT(guest->body, "{\"seat\":1}");
        player_call(guest, on_reserved);
    }
}

static void begin(table *at)
{
    player *host = &at->players[0];
    if (host->stream) {
        say(host, "again", "");
        return;
    }
    SET_TEXT(host->path, "/matchmake/create/chess");
    SET_TEXT(host->body, "{\"seat\":0}");
    player_call(host, on_reserved);
}

static void act(player *self, const char *move, int ply)
{
    (void)ply;
    say(self, move ? "move" : "resign", move ? move : "");
}

const dialect load_colyseus = { "colyseus", begin, act, NULL };
