/* Which games can be rated, and recording their results. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/memory.h"
#include "server/ratings/internal.h"
#include "server/util/chess.h"
#include "server/util/json.h"
#include "server/util/reasons.h"

/* The stored options of a match, to free(), or NULL. */
static char *stored_options(const plb_match_game *kind, const char *options, uint64_t seed,
                            plb_error *error)
{
    plb_match *match = NULL;
    if (plb_match_new(&match, kind, options, seed, error) != PLB_OK)
        return NULL;
    char *stored = play_copy_options(match);
    plb_match_free(match);
    return stored;
}

static plb_json member_of(const char *options, const char *name)
{
    plb_json object;
    if (!options || plb_json_parse(&object, options, strlen(options), NULL) != PLB_OK)
        return (plb_json){ 0 };
    return plb_json_get(object, name);
}

/* A start that is left to chance differs by the seed, so no chosen one is the same for both. */
static bool has_usual_start(const plb_match_game *kind, const char *variant, plb_json fen)
{
    plb_json_writer plain = { 0 };
    json_start(&plain);
    plb_json_put_string(&plain, "variant", variant);
    const char *options = json_end(&plain);
    bool same = true;
    for (uint64_t seed = 1; same && seed <= 2; seed++) {
        char *usual = stored_options(kind, options, seed, NULL);
        same = usual && plb_json_same_string(member_of(usual, "fen"), fen);
        free(usual);
    }
    plb_buffer_free(&plain.buffer);
    return same;
}

static refusal not_ratable(plb_error *error, const char *why)
{
    plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0, "%s", why);
    return refusal_malformed(error->message);
}

refusal ratings_check_game(const play *games, const char *kind, const char *options,
                           char variant[STORE_VARIANT_SIZE], plb_error *error)
{
    const plb_match_game *chess = play_kind_named(games, kind);
    if (!chess || strcmp(kind, "chess") != 0)
        return not_ratable(error, "only chess and its variants can be rated");
    if (member_of(options, "definition").text)
        return not_ratable(error, "a variant with a \"definition\" of your own cannot be rated");
    char *stored = stored_options(chess, options, 0, error);
    if (!stored)
        return refusal_of(REFUSED_MALFORMED, "bad_option", error->message);
    plb_json_string(member_of(stored, "variant"), variant, STORE_VARIANT_SIZE);
    bool usual = !member_of(options, "fen").text ||
                 has_usual_start(chess, variant, member_of(stored, "fen"));
    free(stored);
    return usual ? NO_REFUSAL : not_ratable(error, reason_rated_from_position);
}

void ratings_variant_of(const store_game *info, char variant[STORE_VARIANT_SIZE])
{
    if (!plb_json_short_string(member_of(info->options, "variant"), variant, STORE_VARIANT_SIZE))
        *variant = '\0';
}

void ratings_record(store *db, const ratings_result *result)
{
    store_rated_result row = { .score = result->score, .at = result->at };
    SET_TEXT(row.key, result->key);
    SET_TEXT(row.variant, result->variant);
    SET_TEXT(row.white, result->white);
    SET_TEXT(row.black, result->black);
    SET_TEXT(row.game, result->game);
    SET_TEXT(row.tournament, result->tournament);
    store_put_rated_result(db, &row);
}

void ratings_withdraw(store *db, const char *key)
{
    store_withdraw_rated_result(db, key);
}

static void record_game(store *db, const store_game *info)
{
    char key[sizeof "game:" + STORE_GAME_ID_SIZE], variant[STORE_VARIANT_SIZE];
    snprintf(key, sizeof key, "game:%s", info->id);
    ratings_variant_of(info, variant);
    char *fen = json_copy_string(member_of(info->options, "fen"));
    int white = fen ? chess_white_seat(fen) : 0;
    free(fen);
    int winner = info->progress.winner;
    ratings_record(db, &(ratings_result){ .key = key,
                                          .variant = variant,
                                          .white = info->seats[white].player.id,
                                          .black = info->seats[!white].player.id,
                                          .score = winner == PLB_NO_SEAT ? STORE_DRAW
                                                   : winner == white     ? STORE_WHITE_WINS
                                                                         : STORE_BLACK_WINS,
                                          .at = info->progress.updated_at,
                                          .game = info->id });
}

void ratings_take_game(void *context, store *db, int64_t number)
{
    (void)context;
    store_game info = { 0 };
    if (store_is_rated_game(db, number) &&
        store_load_numbered_game(db, number, &info) == STORE_OK && !store_is_assigned(&info) &&
        info.seat_count == 2 && info.progress.started &&
        strcmp(info.progress.reason, "aborted") != 0)
        record_game(db, &info);
    store_game_clear(&info);
}
