/* What a client sends, to a real server of the fuzzer's own on the loopback interface.
 *
 * The first byte says what the rest is: 'H' HTTP, 'F' WebSocket frames, 'B' a path and then a body
 * to post to it, 'P' several such, one a line, and anything else WebSocket messages, one a line.
 * "$T" stands for a host's token, "$C", "$S" and "$W" for new games (of chess, of snakes, and one
 * that waits), "$G" for a new group, "$E" for a new tournament, "$Y" and "$Z" for a new study and
 * its chapter, and "$K" for practice of that. The last four stay the same throughout the input. */
#include <arpa/inet.h>
#include <errno.h>
#include <event2/event.h>
#include <string.h>
#include <sys/socket.h>

#include "base/utf8.h"
#include "fuzz.h"
#include "os/memory.h"
#include "server/server.h"
#include "support/database.h"

enum {
    LONGEST = 4000,
    INPUTS_A_SERVER = 5000 /* then a new one starts, so that games do not pile up */
};

/* The server keeps games between inputs, so leaks are looked for only at the exit. */
FUZZ_FLAGS("-detect_leaks=0", "-max_len=600", "-entropic=0")

static test_database database;
static server *host;
static store_player player;
static char token[STORE_TOKEN_SIZE], game_id[STORE_GAME_ID_SIZE];
static char group_id[STORE_ID_SIZE], event_id[STORE_GAME_ID_SIZE];
static char study_id[STORE_ID_SIZE], chapter_id[STORE_ID_SIZE], homework_id[STORE_ID_SIZE];
static bool answered;

/* A game stays as good as new until an event happens, in it or in any other. */
static const char GAME_LETTERS[] = "CSW";
static char new_games[sizeof GAME_LETTERS][STORE_GAME_ID_SIZE];
static int64_t events_seen;

static void signed_up(void *context, refusal refused, const credentials *given)
{
    (void)context;
    REQUIRE(!refused.kind);
    answered = true;
    player = given->player;
    SET_TEXT(token, given->token);
}

static void made(void *context, refusal refused, play_game *game)
{
    (void)context;
    REQUIRE(game || refused.kind == REFUSED_UNAVAILABLE);
    answered = true;
    if (game)
        SET_TEXT(game_id, play_info(game)->id);
}

static void promoted(void *context, refusal refused, const store_player *before,
                     const store_player *after)
{
    (void)context, (void)before;
    REQUIRE(!refused.kind);
    answered = true;
    player = *after;
}

/* These two can be refused: an earlier input may have reached a limit, or taken the role away. */
static void group_made(void *context, refusal refused, const group_view *group,
                       const store_members *members)
{
    (void)context, (void)members;
    answered = true;
    if (!refused.kind)
        SET_TEXT(group_id, group->group.id);
}

static void event_made(void *context, refusal refused, const tournament *event)
{
    (void)context;
    answered = true;
    SET_TEXT(event_id, refused.kind ? "none" : event->id);
}

static void study_made(void *context, refusal refused, const store_study *study,
                       const store_chapters *chapters, const study_import *import)
{
    (void)context, (void)import;
    answered = true;
    SET_TEXT(study_id, refused.kind ? "none" : study->id);
    SET_TEXT(chapter_id, refused.kind ? "none" : chapters->items->id);
}

static void homework_given(void *context, refusal refused, const plb_buffer *json)
{
    (void)context;
    answered = true;
    plb_json given = refused.kind ? (plb_json){ 0 } : (plb_json){ json->data, json->length };
    plb_json_string(plb_json_get(given, "id"), homework_id, sizeof homework_id);
}

static void await_answer(void)
{
    while (!answered)
        event_base_loop(server_loop(host), EVLOOP_ONCE);
    answered = false;
}

static void close_server(void)
{
    server_close(host);
    test_database_remove(&database);
}

static void open_server(void)
{
    static const plb_match_game *kinds[3];
    kinds[0] = plb_match_game_find("chess");
    kinds[1] = plb_match_game_find("snakes");
    /* In memory, a commit waits for no disk. */
    if (access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", 0);
    test_database_make(&database);
    server_options options = {
        .location = database.location,
        .chat = true,
        .play = { .kinds = kinds, .lifetime = 5000, .max_waiting = 99 },
        .http = { .host = "127.0.0.1", .max_connections = 100, .timeout = 2 },
    };
    host = server_open(&options, NULL);
    REQUIRE(host);
    events_seen = -1;
    accounts_sign_up(server_app(host)->accounts, "Ann", NULL, NULL, NULL, signed_up, NULL);
    await_answer();
    accounts_change_player(server_app(host)->accounts, &accounts_host, player.id,
                           &(player_change){ .sets_role = true, .role = ROLE_HOST }, promoted,
                           NULL);
    await_answer();
}

static void make_game(char letter)
{
    play_plan plan = { .kind = letter == 'S' ? "snakes" : "chess",
                       .seats = (play_seat_plan[]){ { .mine = true }, { .mine = letter != 'W' } },
                       .seat_count = 2 };
    play_create(server_app(host)->play, &player, &plan, made, NULL);
    await_answer();
}

static int64_t count_events(void)
{
    return play_measure(server_app(host)->play).events;
}

static const char *new_game(char letter)
{
    if (count_events() != events_seen)
        memset(new_games, 0, sizeof new_games);
    size_t kind = (size_t)(strchr(GAME_LETTERS, letter) - GAME_LETTERS);
    if (!*new_games[kind]) {
        make_game(letter);
        SET_TEXT(new_games[kind], game_id);
    }
    events_seen = count_events();
    return new_games[kind];
}

static const char *new_group(void)
{
    accounts_make_group(server_app(host)->accounts, &player, (group_changes){ .name = "4B" }, NULL,
                        group_made, NULL);
    await_answer();
    return group_id;
}

static const char *new_event(void)
{
    static const char json[] = "{\"name\": \"Cup\", \"rounds\": 3}";
    tournament_plan plan = { .settings = { json, sizeof json - 1 } };
    if (!*event_id) {
        tournaments_create(server_app(host)->tournaments, &player, &plan, event_made, NULL);
        await_answer();
    }
    return event_id;
}

static const char *new_study(char letter)
{
    static const char pgn[] = "1. f3 e5 2. g4 Qh4# *";
    study_plan plan = { .settings.name = "S", .file = { .bytes = pgn, .length = sizeof pgn - 1 } };
    if (!*study_id) {
        studies_make(server_app(host)->studies, &player, &plan, study_made, NULL);
        await_answer();
    }
    return letter == 'Y' ? study_id : chapter_id;
}

static const char *new_homework(void)
{
    if (!*homework_id) {
        homework_give(server_app(host)->homework,
                      (homework_caller){ &player, homework_given, NULL },
                      &(homework_order){ .study = new_study('Y') });
        await_answer();
    }
    return homework_id;
}

static const char *meaning_of(char letter)
{
    switch (letter) {
    case 'T':
        return token;
    case 'G':
        return new_group();
    case 'E':
        return new_event();
    case 'K':
        return new_homework();
    case 'Y':
    case 'Z':
        return new_study(letter);
    default:
        return new_game(letter);
    }
}

static void expand(const char *text, size_t length, plb_buffer *out)
{
    *event_id = *study_id = *homework_id = '\0';
    plb_buffer_reserve(out, length);
    for (size_t i = 0; i < length; i++) {
        char letter = (char)(text[i] == '$' && i + 1 < length ? text[i + 1] : 0);
        if (!letter || !strchr("TCSWGEYZK", letter)) {
            plb_buffer_put(out, text[i]);
            continue;
        }
        plb_buffer_puts(out, meaning_of(letter));
        i++;
    }
}

static void put_frame(plb_buffer *out, int opcode, const char *payload, size_t length)
{
    uint8_t head[8] = { 0x80 | opcode, 0x80 | (length < 126 ? length : 126) };
    if (length >= 126) {
        head[2] = (uint8_t)(length >> 8);
        head[3] = (uint8_t)length;
    }
    plb_buffer_append(out, head, length < 126 ? 6 : 8);
    plb_buffer_append(out, payload, length);
}

/* Returns how many WebSocket messages must get a reply. */
static size_t compose(char mode, const plb_buffer *input, plb_buffer *out)
{
    const char *rest = input->data;
    const char *end = rest + input->length;
    if (mode == 'B') {
        int length = (int)strcspn(rest, "\n");
        plb_buffer_printf(out,
                          "POST %.*s HTTP/1.1\r\nAuthorization: Bearer %s\r\n"
                          "Content-Length: %zu\r\n\r\n",
                          length, rest, token, input->length - (size_t)length);
        rest += length;
    } else if (mode != 'H') {
        plb_buffer_printf(out,
                          "GET /v1/ws HTTP/1.1\r\nUpgrade: websocket\r\n"
                          "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %024d\r\n\r\n",
                          0);
    }
    if (mode == 'B' || mode == 'H' || mode == 'F') {
        plb_buffer_append(out, rest, (size_t)(end - rest));
        return 0;
    }
    size_t count = 0;
    for (size_t length; rest < end; rest += length + 1) {
        length = strcspn(rest, "\n");
        if (length < 16000 && plb_utf8_valid(rest, length)) {
            put_frame(out, 1, rest, length);
            count++;
        }
    }
    return count;
}

/* Checks that each whole frame from *checked on is JSON, and counts the replies among them. */
static size_t count_replies(const plb_buffer *received, size_t *checked)
{
    const char *text = plb_buffer_text(received);
    const char *blank = *checked ? NULL : strstr(text, "\r\n\r\n");
    if (blank)
        *checked = (size_t)(blank + 4 - text);
    const uint8_t *end = (const uint8_t *)text + received->length;
    size_t count = 0;
    for (const uint8_t *at = (const uint8_t *)text + *checked; *checked && end - at >= 10;) {
        size_t extra = at[1] < 126 ? 0 : at[1] == 126 ? 2 : 8;
        size_t length = extra ? 0 : at[1];
        for (size_t i = 0; i < extra; i++)
            length = length << 8 | at[2 + i];
        if ((size_t)(end - at) < 2 + extra + length)
            break;
        plb_json message = { 0 };
        REQUIRE(at[0] == 0x89 ||
                plb_json_parse(&message, (const char *)at + 2 + extra, length, NULL) == PLB_OK);
        count += plb_json_is(plb_json_get(message, "type"), "reply");
        at += 2 + extra + length;
        *checked += 2 + extra + length;
    }
    return count;
}

static void only_wake(evutil_socket_t socket, short what, void *context)
{
    (void)socket, (void)what, (void)context;
}

static void converse(const plb_buffer *request, size_t replies)
{
    struct sockaddr_in place = { .sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)http_port(server_app(host)->http)),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    int client = socket(AF_INET, SOCK_STREAM, 0);
    while (connect(client, (struct sockaddr *)&place, sizeof place) != 0 && errno != EISCONN)
        REQUIRE(errno == EINTR); /* libFuzzer's alarm */
    REQUIRE(send(client, request->data, request->length, 0) == (ssize_t)request->length);
    evutil_make_socket_nonblocking(client);
    if (replies == 0)
        os_end_sending(client);
    plb_buffer received = { 0 };
    struct event *readable =
        event_new(server_loop(host), client, EV_READ | EV_PERSIST, only_wake, NULL);
    event_add(readable, NULL);
    ptrdiff_t count = 0;
    size_t checked = 0, replied = 0;
    while (count >= 0 && (replies == 0 || replied < replies)) {
        static char bytes[1 << 16];
        event_base_loop(server_loop(host), EVLOOP_ONCE);
        if ((count = os_receive(client, bytes, sizeof bytes)) > 0)
            plb_buffer_append(&received, bytes, (size_t)count);
        if (replies > 0)
            replied += count_replies(&received, &checked);
    }
    REQUIRE(replied == replies);
    plb_buffer_free(&received);
    event_free(readable);
    /* A reset leaves no port waiting. */
    setsockopt(client, SOL_SOCKET, SO_LINGER, &(struct linger){ 1, 0 }, sizeof(struct linger));
    close(client);
    while (http_measure(server_app(host)->http).connections > 0)
        event_base_loop(server_loop(host), EVLOOP_ONCE);
}

static void send_input(char mode, const plb_buffer *input)
{
    plb_buffer request = { 0 };
    size_t replies = compose(mode, input, &request);
    converse(&request, replies);
    plb_buffer_free(&request);
}

/* In each line, a space parts the path from the body. */
static void post_each_line(plb_buffer *input)
{
    for (size_t at = 0, length; at < input->length; at += length + 1) {
        char *line = input->data + at;
        length = strcspn(line, "\n");
        line[strcspn(line, " \n")] = '\n';
        send_input('B', &(plb_buffer){ .data = line, .length = length });
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2 || size > LONGEST)
        return 0;
    static size_t inputs;
    if (inputs % INPUTS_A_SERVER == 0) {
        if (host)
            close_server();
        open_server();
    }
    if (inputs++ == 0)
        atexit(close_server);
    plb_buffer input = { 0 };
    expand((const char *)data + 1, size - 1, &input);
    if (data[0] == 'P')
        post_each_line(&input);
    else
        send_input((char)data[0], &input);
    plb_buffer_free(&input);
    return 0;
}
