#include "uci/external.h"

#include <inttypes.h>
#include <plyboard/variant.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/system.h"
#include "uci/link.h"
#include "uci/orders.h"

enum {
    POLL_MS = 10
};

typedef struct {
    uci_link link;
    /* What the engine was last told. */
    const plb_rules *rules; /* NULL before a game's first search */
    bool chess960;
    uint32_t lines;
} external;

static void forget(void *self)
{
    external *engine = self;
    plb_rules_release(engine->rules);
    engine->rules = NULL;
}

/* Whether castling from here needs Chess960's notation. */
static bool is_chess960(const plb_position *position)
{
    static const plb_squares corners = UINT64_C(0x8100000000000081);
    plb_squares rooks = plb_position_castling_rooks(position);
    return plb_position_rules(position) == plb_rules_find("chess960") || (rooks & ~corners) ||
           ((rooks & 0xff) && plb_position_king(position, PLB_WHITE) != plb_square_parse("e1")) ||
           ((rooks >> 56) && plb_position_king(position, PLB_BLACK) != plb_square_parse("e8"));
}

/* The engine is told the game from the start, or from after the last null move. */
static plb_node first_node(const plb_game *game)
{
    plb_node node = plb_game_current(game);
    while (node != PLB_ROOT && plb_move_type_of(plb_game_move_at(game, node)) != PLB_MOVE_NULL)
        node = plb_game_parent(game, node);
    return node;
}

static plb_status set_rules(external *engine, const plb_position *start, plb_error *error)
{
    uci_link *link = &engine->link;
    const plb_rules *rules = plb_position_rules(start);
    bool chess960 = is_chess960(start);
    if (rules == engine->rules && chess960 == engine->chess960)
        return PLB_OK;
    const char *variant = uci_variant_name(rules);
    bool has_variant = uci_link_offers(link, "UCI_Variant", variant);
    bool has_chess960 = uci_link_offers(link, "UCI_Chess960", NULL);
    if (!has_variant && strcmp(variant, "chess") != 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "%s does not play %s", link->name,
                        plb_rules_title(rules));
    if (chess960 && !has_chess960)
        return plb_fail(error, PLB_ERR_ARGUMENT, "%s does not play Chess960", link->name);

    char text[512];
    plb_buffer out = plb_buffer_over(text, sizeof text);
    if (has_variant)
        plb_buffer_printf(&out, "setoption name UCI_Variant value %.200s\n", variant);
    if (has_chess960)
        plb_buffer_printf(&out, "setoption name UCI_Chess960 value %s\n",
                          chess960 ? "true" : "false");
    plb_buffer_puts(&out, "ucinewgame\n");
    forget(engine);
    engine->rules = plb_rules_keep(rules);
    engine->chess960 = chess960;
    plb_status status = uci_link_send(link, text, error);
    return status == PLB_OK ? uci_link_synchronise(link, error) : status;
}

static void put_position(plb_buffer *out, const plb_game *game, bool chess960)
{
    plb_node first = first_node(game);
    plb_position position;
    plb_position usual;
    plb_game_position_at(game, first, &position);
    plb_position_start(&usual, plb_position_rules(&position));
    char fen[PLB_FEN_SIZE];
    char usual_fen[PLB_FEN_SIZE];
    plb_position_fen(&position, fen, sizeof fen);
    plb_position_fen(&usual, usual_fen, sizeof usual_fen);
    if (strcmp(fen, usual_fen) == 0)
        plb_buffer_puts(out, "position startpos");
    else
        plb_buffer_printf(out, "position fen %s", fen);

    plb_node node = plb_game_current(game);
    size_t count = plb_game_ply(game, node) - plb_game_ply(game, first);
    plb_move *moves = calloc(count + 1, sizeof *moves);
    out->failed |= !moves;
    for (size_t i = count; moves && i > 0; node = plb_game_parent(game, node))
        moves[--i] = plb_game_move_at(game, node);
    plb_buffer_puts(out, count > 0 ? " moves" : "");
    for (size_t i = 0; moves && i < count; i++) {
        uci_put_move(out, &position, moves[i], chess960);
        plb_position_play_unchecked(&position, moves[i]);
    }
    plb_buffer_put(out, '\n');
    free(moves);
}

static void put_go(plb_buffer *out, const plb_game *game, const plb_search *search, bool chess960)
{
    const struct {
        const char *name;
        uint64_t value;
    } limits[] = {
        { "wtime", (uint64_t)search->time_left[PLB_WHITE] },
        { "btime", (uint64_t)search->time_left[PLB_BLACK] },
        { "winc", (uint64_t)search->increment[PLB_WHITE] },
        { "binc", (uint64_t)search->increment[PLB_BLACK] },
        { "movestogo", search->moves_to_go },
        { "movetime", (uint64_t)search->move_time },
        { "depth", search->depth },
        { "nodes", search->nodes },
    };
    bool limited = uci_is_limited(search, plb_game_turn(game));
    plb_buffer_puts(out, limited ? "go" : "go infinite");
    /* Some engines read the opponent's clock alone as having no time themselves. */
    size_t first = search->time_left[plb_game_turn(game)] ? 0 : 5;
    for (size_t i = first; i < PLB_COUNT(limits); i++) {
        if (limits[i].value)
            plb_buffer_printf(out, " %s %" PRIu64, limits[i].name, limits[i].value);
    }
    plb_buffer_puts(out, search->move_count ? " searchmoves" : "");
    for (size_t i = 0; i < search->move_count; i++)
        uci_put_move(out, plb_game_position(game), search->moves[i], chess960);
    plb_buffer_put(out, '\n');
}

static plb_status send_search(external *engine, const plb_game *game, const plb_search *search,
                              plb_error *error)
{
    plb_buffer out = { 0 };
    if (search->lines != engine->lines && uci_link_offers(&engine->link, "MultiPV", NULL))
        plb_buffer_printf(&out, "setoption name MultiPV value %" PRIu32 "\n", search->lines);
    put_position(&out, game, engine->chess960);
    put_go(&out, game, search, engine->chess960);
    plb_status status =
        out.failed ? plb_fail_memory(error) : uci_link_send(&engine->link, out.data, error);
    if (status == PLB_OK)
        engine->lines = search->lines;
    plb_buffer_free(&out);
    return status;
}

/* Keeps watch on an engine that is thinking. */
typedef struct {
    int64_t due;   /* when its move should be there */
    int64_t heard; /* its last sign of life */
    bool stopped;
    bool pinged;
} watch;

static watch start_watch(const plb_search *search, plb_color turn)
{
    int64_t now = os_steady_ms();
    int64_t allowed = INT64_MAX / 2;
    if (search->time_left[turn] && search->time_left[turn] < allowed)
        allowed = search->time_left[turn];
    if (search->move_time && search->move_time < allowed)
        allowed = search->move_time;
    return (watch){ .due = now + allowed, .heard = now };
}

static plb_status keep_watch(uci_link *link, watch *w, const plb_search *search, plb_error *error)
{
    int64_t now = os_steady_ms();
    bool timed = w->due < INT64_MAX / 2;
    if (now - link->timeout_ms > w->due || (w->pinged && now - w->heard > 2 * link->timeout_ms))
        return uci_link_give_up(link, "a move", error);
    if (!w->stopped && (now > w->due || (search->stop && search->stop(search->user)))) {
        w->stopped = true;
        w->due = now;
        return uci_link_send(link, "stop\n", error);
    }
    if (!timed && !w->pinged && now - w->heard > link->timeout_ms) {
        w->pinged = true;
        return uci_link_send(link, "isready\n", error);
    }
    return PLB_OK;
}

static plb_status take_move(const uci_link *link, const plb_position *position, uci_span word,
                            plb_line *best, plb_error *error)
{
    plb_move move;
    plb_error cause;
    if (uci_read_move(position, word, &move, &cause) != PLB_OK)
        return plb_fail(error, PLB_ERR_ILLEGAL, "%s played the illegal move \"%.*s\": %s",
                        link->name, (int)(word.length < 20 ? word.length : 20), word.start,
                        cause.message);
    if (best->length == 0 || best->moves[0] != move)
        *best = (plb_line){ .rank = 1, .nodes = best->nodes, .length = 1, .moves = { move } };
    return PLB_OK;
}

static plb_status await_move(uci_link *link, const plb_position *position, const plb_search *search,
                             plb_line *best, plb_error *error)
{
    watch w = start_watch(search, plb_position_turn(position));
    for (;;) {
        const char *text;
        plb_status status = uci_link_receive(link, POLL_MS, &text, error);
        if (status != PLB_OK)
            return status;
        if (text) {
            w.heard = os_steady_ms();
            w.pinged = false;
            uci_span command = uci_word(&text);
            if (uci_is(command, "bestmove"))
                return take_move(link, position, uci_word(&text), best, error);
            plb_line line;
            if (uci_is(command, "info") && uci_read_info(position, text, &line)) {
                if (line.rank == 1)
                    *best = line;
                if (search->report && line.rank <= search->lines)
                    search->report(&line, search->user);
            }
        }
        status = keep_watch(link, &w, search, error);
        if (status != PLB_OK)
            return status;
    }
}

static plb_status start(external *engine, plb_error *error)
{
    forget(engine);
    engine->lines = 1;
    return uci_link_start(&engine->link, error);
}

static plb_status choose(void *self, const plb_game *game, const plb_search *search, plb_line *best,
                         plb_error *error)
{
    external *engine = self;
    plb_position first;
    plb_game_position_at(game, first_node(game), &first);
    plb_status status = engine->link.process ? PLB_OK : start(engine, error);
    if (status == PLB_OK)
        status = set_rules(engine, &first, error);
    if (status == PLB_OK)
        status = send_search(engine, game, search, error);
    if (status == PLB_OK)
        status = await_move(&engine->link, plb_game_position(game), search, best, error);
    return status;
}

static void release(void *self)
{
    external *engine = self;
    forget(engine);
    uci_link_close(&engine->link);
    free(engine);
}

plb_status uci_external_new(plb_player **player, const char *spec, int timeout_ms, plb_error *error)
{
    external *engine = calloc(1, sizeof *engine);
    if (!engine)
        return plb_fail_memory(error);
    engine->link.timeout_ms = timeout_ms;
    plb_status status = uci_spec_read(&engine->link.spec, spec, error);
    if (status == PLB_OK)
        status = start(engine, error);
    plb_player_options options = { .size = sizeof options,
                                   .name = engine->link.name,
                                   .self = engine,
                                   .choose = choose,
                                   .forget = forget,
                                   .release = release };
    if (status == PLB_OK)
        status = plb_player_new(player, &options, error);
    if (status != PLB_OK)
        release(engine);
    return status;
}
