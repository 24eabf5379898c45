/* A game that has not started, as Lichess's challenge. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "server/lichess/internal.h"

static const struct {
    const char *word, *key, *text;
} reasons[] = {
    { "generic", "generic", "Not accepting challenges at present." },
    { "later", "later", "Not now; ask again later." },
    { "tooFast", "toofast", "That clock is too fast." },
    { "tooSlow", "tooslow", "That clock is too slow." },
    { "timeControl", "timecontrol", "Not with that clock." },
    { "rated", "rated", "Rated games only." },
    { "casual", "casual", "Casual games only." },
    { "standard", "standard", "Standard chess only." },
    { "variant", "variant", "Not that variant." },
    { "noBot", "nobot", "Not against bots." },
    { "onlyBot", "onlybot", "Against bots only." },
};

static size_t reason_index(const char *given)
{
    for (size_t i = 0; given && i < PLB_COUNT(reasons); i++) {
        if (plb_is_word(given, strlen(given), reasons[i].key))
            return i;
    }
    return 0;
}

const char *lichess_decline_reason(const char *given)
{
    return reasons[reason_index(given)].word;
}

int lichess_guest_seat(const store_game *info, const char *reader)
{
    int found = PLB_NO_SEAT;
    for (int i = 0; i < info->seat_count; i++) {
        const char *id = info->seats[i].player.id;
        bool guest = *id && strcmp(id, info->creator.id) != 0;
        if (guest && (found == PLB_NO_SEAT || strcmp(id, reader) == 0))
            found = i;
    }
    return found;
}

bool lichess_is_incoming(const store_game *info, const char *player)
{
    return info->progress.phase == STORE_WAITING && strcmp(info->creator.id, player) != 0 &&
           store_seat_awaiting(info, player) != PLB_NO_SEAT;
}

bool lichess_is_outgoing(const store_game *info, const char *player)
{
    return info->progress.phase == STORE_WAITING && !info->lobby &&
           strcmp(info->creator.id, player) == 0;
}

bool lichess_is_declined(const store_game *info, plb_json ending)
{
    plb_json by = plb_json_get(ending, "player");
    return info->progress.phase == STORE_OVER && !info->progress.started && by.text &&
           !plb_json_is(by, info->creator.id);
}

static const char *status_of(const store_game *info, plb_json ending)
{
    if (info->progress.started)
        return "accepted";
    if (info->progress.phase == STORE_WAITING)
        return "created";
    return lichess_is_declined(info, ending) ? "declined" : "canceled";
}

static void put_party(plb_json_writer *out, const char *key, const lichess_game *game,
                      const store_player *player)
{
    if (!player) {
        plb_json_put_null(out, key);
        return;
    }
    plb_json_open_object(out, key);
    lichess_put_user(out, player);
    lichess_put_rating(out, lichess_rating_of(game, player));
    plb_json_put_bool(out, "online", accounts_is_online(game->host->accounts, player));
    plb_json_close(out);
}

static void put_time_control(plb_json_writer *out, const lichess_terms *terms)
{
    plb_json_open_object(out, "timeControl");
    if (terms->clocked) {
        char show[64];
        snprintf(show, sizeof show, "%.4g+%" PRId64, (double)terms->initial / 60000,
                 terms->increment / 1000);
        plb_json_put_string(out, "type", "clock");
        plb_json_put_integer(out, "limit", terms->initial / 1000);
        plb_json_put_integer(out, "increment", terms->increment / 1000);
        plb_json_put_string(out, "show", show);
    } else if (terms->days) {
        plb_json_put_string(out, "type", "correspondence");
        plb_json_put_integer(out, "daysPerTurn", terms->days);
    } else {
        plb_json_put_string(out, "type", "unlimited");
    }
    plb_json_close(out);
}

static void put_url(plb_json_writer *out, const char *key, const lichess_game *game, int seat)
{
    char url[GAME_LINK_SIZE];
    game_link(game->host->url, game->info->id, seat, url);
    plb_json_put_string(out, key, url);
}

static void put_reason(plb_json_writer *out, plb_json ending)
{
    char word[STORE_WORD_SIZE];
    bool given = plb_json_short_string(plb_json_get(ending, "reason"), word, sizeof word);
    size_t reason = reason_index(given ? word : NULL);
    plb_json_put_string(out, "declineReason", reasons[reason].text);
    plb_json_put_string(out, "declineReasonKey", reasons[reason].key);
}

/* Any first position of Chess960 counts as usual here. */
static bool has_custom_start(const lichess_terms *terms)
{
    if (strcmp(terms->variant.key, "chess960") == 0)
        return !strstr(terms->fen, "/pppppppp/8/8/8/8/PPPPPPPP/");
    return !terms->usual_start;
}

void lichess_put_challenge(plb_json_writer *out, const lichess_game *game, const char *reader,
                           plb_json ending)
{
    const store_game *info = game->info;
    int guest = lichess_guest_seat(info, reader);
    int own = guest != PLB_NO_SEAT ? !guest : store_seat_of(info, info->creator.id);
    bool open = own == PLB_NO_SEAT;
    const char *color = lichess_color(game, open ? 0 : own);
    plb_json_put_string(out, "id", info->id);
    put_url(out, "url", game, PLB_NO_SEAT);
    plb_json_put_string(out, "status", status_of(info, ending));
    put_party(out, "challenger", game, open ? NULL : &info->creator);
    put_party(out, "destUser", game, guest == PLB_NO_SEAT ? NULL : &info->seats[guest].player);
    lichess_put_variant(out, game);
    plb_json_open_object(out, "perf");
    plb_json_put_string(out, "name", game->terms.perf.name);
    plb_json_close(out);
    put_time_control(out, &game->terms);
    bool by_chance = strcmp(info->source, LICHESS_SOURCE_RANDOM) == 0 && !*info->rematch_of;
    plb_json_put_string(out, "color", open || by_chance ? "random" : color);
    plb_json_put_string(out, "finalColor", color);
    if (has_custom_start(&game->terms))
        plb_json_put_string(out, "initialFen", game->terms.fen);
    if (*info->rematch_of)
        plb_json_put_string(out, "rematchOf", info->rematch_of);
    if (lichess_is_declined(info, ending))
        put_reason(out, ending);
    if (open) {
        put_url(out, "urlWhite", game, game->terms.white);
        put_url(out, "urlBlack", game, !game->terms.white);
    } else {
        plb_json_put_string(out, "direction", strcmp(info->creator.id, reader) == 0 ? "out" : "in");
    }
}
