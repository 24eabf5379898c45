/* Ratings, in Lichess's JSON. Lichess has one for each speed, and here they all show the same. */
#include <string.h>

#include "server/lichess/internal.h"

enum {
    MOST_PERFS = 32
};

lichess_rating lichess_rating_of(const lichess_game *game, const store_player *player)
{
    lichess_rating found = { 0 };
    if (ratings_are_shown(game->host->ratings, NULL))
        found.basis = ratings_in_game(game->host->ratings, game->info, player->id, &found.change);
    return found;
}

void lichess_put_rating(plb_json_writer *out, lichess_rating rating)
{
    if (rating.basis == RATINGS_NONE)
        return;
    plb_json_put_integer(out, "rating", rating.change.before.rating);
    if (rating.change.before.provisional)
        plb_json_put_bool(out, "provisional", true);
}

/* ---- A profile ---- */

typedef struct {
    const char *key, *variant;
    int64_t games;
} perf;

static size_t list_perfs(perf perfs[MOST_PERFS])
{
    size_t count = 0;
    for (const char *speed; (speed = lichess_speed_at(count)); count++)
        perfs[count] = (perf){ speed, RATINGS_STANDARD, 0 };
    for (size_t i = 1; plb_rules_at(i) && count < MOST_PERFS; i++) {
        const char *name = plb_rules_name(plb_rules_at(i));
        perfs[count++] = (perf){ name, name, 0 };
    }
    return count;
}

/* Returns the number of games in all. */
static int64_t count_games(perf *perfs, size_t count, const store_tallies *tallies)
{
    int64_t all = 0;
    for (size_t i = 0; i < tallies->count; i++) {
        lichess_terms terms;
        if (!lichess_read_terms(tallies->items[i].options, &terms))
            continue;
        all += tallies->items[i].games;
        for (size_t at = 0; at < count; at++) {
            if (strcmp(perfs[at].key, terms.perf.key) == 0)
                perfs[at].games += tallies->items[i].games;
        }
    }
    return all;
}

static void put_perf(plb_json_writer *out, const ratings *all, const char *player, perf shown)
{
    ratings_value value;
    bool has_rating =
        ratings_are_shown(all, NULL) && ratings_of(all, player, shown.variant, &value);
    plb_json_open_object(out, shown.key);
    plb_json_put_integer(out, "games", shown.games);
    if (has_rating) {
        plb_json_put_integer(out, "rating", value.rating);
        plb_json_put_integer(out, "rd", value.deviation);
        plb_json_put_integer(out, "prog", value.progress);
    }
    if (!has_rating || value.provisional)
        plb_json_put_bool(out, "prov", true);
    plb_json_close(out);
}

static int64_t count_rated(const ratings *all, const char *player)
{
    int64_t games = 0;
    for (const char *variant = ""; (variant = ratings_next_variant(all, player, variant));) {
        ratings_value value;
        ratings_of(all, player, variant, &value);
        games += value.games;
    }
    return games;
}

void lichess_put_perfs(plb_json_writer *out, const ratings *all, const char *player,
                       const store_tallies *tallies, int64_t least_games)
{
    perf perfs[MOST_PERFS];
    size_t count = list_perfs(perfs);
    int64_t games = count_games(perfs, count, tallies);
    plb_json_open_object(out, "perfs");
    for (size_t i = 0; i < count; i++) {
        if (perfs[i].games < least_games)
            perfs[i].games = least_games;
        put_perf(out, all, player, perfs[i]);
    }
    plb_json_close(out);
    plb_json_open_object(out, "count");
    plb_json_put_integer(out, "all", games);
    plb_json_put_integer(out, "rated", count_rated(all, player));
    plb_json_close(out);
}
