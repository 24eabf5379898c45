/* A rematch: the same game again, with the seats moved round by one. */
#include <string.h>

#include "base/error.h"
#include "server/play/creation.h"
#include "server/util/reasons.h"

static void put_member(plb_json_writer *out, plb_json key, plb_json value)
{
    char name[STORE_WORD_SIZE];
    plb_json_string(key, name, sizeof name);
    plb_json_put_raw(out, name, value.text, value.length);
}

static bool has_member(plb_json object, plb_json wanted)
{
    for (plb_json key, value = { 0 }; plb_json_next(object, &key, &value);) {
        if (plb_json_same_string(key, wanted))
            return true;
    }
    return false;
}

static refusal set_up(creation *self, const store_game *earlier, plb_json replaced)
{
    plb_json stored, key, value = { 0 };
    if (!plb_json_next(replaced, &key, &value) ||
        plb_json_parse(&stored, earlier->options, strlen(earlier->options), NULL) != PLB_OK)
        return creation_set_up(self, earlier->kind, earlier->options);
    plb_json_writer out = { 0 };
    json_start(&out);
    do
        put_member(&out, key, value);
    while (plb_json_next(replaced, &key, &value));
    /* With "format", they would pass for stored options, which are not judged again. */
    for (value = (plb_json){ 0 }; plb_json_next(stored, &key, &value);) {
        if (!has_member(replaced, key) && !plb_json_is(key, "format"))
            put_member(&out, key, value);
    }
    refusal refused = creation_set_up(self, earlier->kind, json_end(&out));
    plb_buffer_free(&out.buffer);
    return refused;
}

static refusal deal_seats(creation *self, const store_game *earlier, uint32_t without)
{
    store_game *info = &self->info;
    const store_seat *kept[PLB_MAX_SEATS];
    int count = 0;
    bool creator_stays = false;
    for (int i = 0; i < earlier->seat_count; i++) {
        if (without >> i & 1)
            continue;
        kept[count++] = &earlier->seats[i];
        creator_stays = creator_stays || strcmp(earlier->seats[i].player.id, info->creator.id) == 0;
    }
    if (without >> earlier->seat_count)
        return refusal_malformed("\"without\" names a seat that this game does not have");
    if (!creator_stays)
        return refusal_malformed("\"without\" must leave you a seat");
    if (without && count < 2)
        return refusal_malformed("\"without\" must leave at least two seats");
    if (count != info->seat_count) {
        plb_error_set(&self->error, PLB_ERR_ARGUMENT, 0, 0,
                      "the options are for %d seats, but %d remain", info->seat_count, count);
        return refusal_malformed(self->error.message);
    }
    for (int i = 0; i < count; i++) {
        store_seat *seat = &info->seats[i];
        *seat = *kept[(i + 1) % count];
        seat->taken = seat->computer || strcmp(seat->player.id, info->creator.id) == 0;
    }
    return NO_REFUSAL;
}

static refusal plan(creation *self, const store_game *earlier, play_rematch_changes changes)
{
    store_game *info = &self->info;
    SET_TEXT(info->source, earlier->source);
    SET_TEXT(info->rematch_of, earlier->id);
    info->private = earlier->private;
    info->absence = earlier->absence;
    info->rated = earlier->rated;
    if (info->rated && plb_json_get(changes.options, "fen").text)
        return refusal_malformed("the rematch of a rated game cannot start from a chosen position");
    refusal refused = set_up(self, earlier, changes.options);
    return refused.kind ? refused : deal_seats(self, earlier, changes.without);
}

void play_rematch(play_game *game, const store_player *player, play_rematch_changes changes,
                  play_game_done *done, void *context)
{
    const store_game *earlier = &game->info;
    creation *made = creation_new(game->play, player, (caller){ done, context });
    refusal refused =
        accounts_authorize(game->play->accounts, player, MAY_PLAY, (resource){ .game = earlier });
    if (!refused.kind && (earlier->progress.phase != STORE_OVER || !earlier->progress.started))
        refused =
            refusal_of(REFUSED_NOT_NOW, "state", "a rematch follows a game that was played out");
    if (!refused.kind && *earlier->tournament.id)
        refused = refusal_of(REFUSED_FORBIDDEN, "not_allowed", reason_no_rematch);
    if (!refused.kind && *earlier->rematch) {
        SET_TEXT(made->existing, earlier->rematch);
        creation_use_existing(made);
    } else {
        creation_store(made, refused.kind ? refused : plan(made, earlier, changes));
    }
}
