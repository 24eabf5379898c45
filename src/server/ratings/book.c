#include "server/ratings/book.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"

enum {
    PROGRESS_GAMES = 12
};

/* docs/api/ratings.md states these. To change one is to change every rating there has been. */
static const double period_ms = 7 * 24 * 3600 * 1000.0;
static const plb_glicko_options limits = {
    .size = sizeof limits, .tau = 0.5, .min_deviation = 45, .max_volatility = 0.1
};

/* ---- Finding ---- */

const book_player *book_find_player(const book *self, const char *id)
{
    return (const book_player *)table_find(&self->players, id);
}

static book_standing *standing_in(const book_player *player, const char *variant)
{
    book_standing *standing = player ? player->standings : NULL;
    while (standing && strcmp(standing->variant, variant) != 0)
        standing = standing->next;
    return standing;
}

const book_standing *book_find_standing(const book *self, const char *player, const char *variant)
{
    return standing_in(book_find_player(self, player), variant);
}

const book_result *book_find_game(const book *self, const char *id)
{
    return (const book_result *)table_find(&self->games, id);
}

static int compare(const book_result *result, const store_rated_result *row)
{
    return result->at != row->at ? (result->at < row->at ? -1 : 1) : strcmp(result->key, row->key);
}

/* Where the result is, or else belongs. */
static size_t place_of(const book *self, const store_rated_result *row)
{
    size_t low = 0, high = self->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare(self->results[middle], row) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* ---- Rating ---- */

static plb_glicko glicko_after(const book_side *side)
{
    return side ? side->after : plb_glicko_unrated();
}

static int half_points_of(const book_side *side)
{
    int white = (int)side->result->score;
    return side == side->result->sides ? white : STORE_WHITE_WINS - white;
}

ratings_value book_value_after(const book_side *side)
{
    plb_glicko glicko = glicko_after(side);
    ratings_value value = side ? side->before : (ratings_value){ 0 };
    value.rating = (int)lround(glicko.rating);
    value.deviation = (int)lround(glicko.deviation);
    value.provisional = plb_glicko_is_provisional(&glicko);
    if (side) {
        value.games++;
        value.wins += half_points_of(side) == 2;
        value.draws += half_points_of(side) == 1;
    }
    return value;
}

static void show(book_standing *standing)
{
    standing->shown = book_value_after(standing->last);
    const book_side *side = standing->last;
    for (int i = 0; side && i < PROGRESS_GAMES; i++, side = side->previous)
        standing->shown.progress = standing->shown.rating - side->before.rating;
    standing->is_changed = false;
}

static void set_last(book *self, book_standing *standing, const book_side *last)
{
    standing->last = last;
    if (standing->is_changed)
        return;
    standing->is_changed = true;
    standing->next_changed = self->changed;
    self->changed = standing;
}

static void rate(book *self, book_result *result)
{
    for (int i = 0; i < 2; i++) {
        book_side *side = &result->sides[i];
        const book_side *previous = side->previous = side->standing->last;
        plb_glicko_game game = { glicko_after(result->sides[!i].standing->last),
                                 half_points_of(side) / 2.0 };
        double periods =
            previous ? ((double)result->at - (double)previous->result->at) / period_ms : 0;
        side->is_rated = true;
        side->before = book_value_after(previous);
        side->after = glicko_after(previous);
        plb_glicko_update(&side->after, &game, 1, periods, &limits, NULL);
    }
    for (int i = 0; i < 2; i++)
        set_last(self, result->sides[i].standing, &result->sides[i]);
}

bool book_rate(book *self, size_t most)
{
    for (; self->rated < self->count; self->rated++) {
        if (most-- == 0)
            return false;
        if (self->results[self->rated]->score != STORE_WITHDRAWN)
            rate(self, self->results[self->rated]);
    }
    for (; self->changed; self->changed = self->changed->next_changed)
        show(self->changed);
    return true;
}

static void rewind_to(book *self, size_t place)
{
    while (self->rated > place) {
        const book_result *result = self->results[--self->rated];
        for (int i = 0; i < 2 && result->score != STORE_WITHDRAWN; i++)
            set_last(self, result->sides[i].standing, result->sides[i].previous);
    }
}

/* ---- Changing ---- */

static book_standing *need_standing(book *self, const char *id, const char *variant)
{
    book_player *player = (book_player *)table_find(&self->players, id);
    if (!player) {
        player = os_alloc(sizeof *player);
        SET_TEXT(player->id, id);
        table_add(&self->players, &player->entry, player->id);
    }
    book_standing *standing = standing_in(player, variant);
    if (!standing) {
        size_t size = strlen(variant) + 1;
        standing = os_alloc(sizeof *standing + size);
        memcpy(standing->variant, variant, size);
        standing->player = player;
        standing->shown = book_value_after(NULL);
        standing->next = player->standings;
        player->standings = standing;
    }
    return standing;
}

static void insert(book *self, size_t place, const store_rated_result *row)
{
    size_t size = strlen(row->key) + 1;
    book_result *result = os_alloc(sizeof *result + size);
    memcpy(result->key, row->key, size);
    result->at = row->at;
    self->results = os_need(
        plb_array_reserve(self->results, &self->capacity, self->count + 1, sizeof(book_result *)));
    memmove(&self->results[place + 1], &self->results[place],
            (self->count++ - place) * sizeof(book_result *));
    self->results[place] = result;
}

void book_put(book *self, const store_rated_result *row)
{
    size_t place = place_of(self, row);
    rewind_to(self, place);
    if (place == self->count || compare(self->results[place], row) != 0)
        insert(self, place, row);
    book_result *result = self->results[place];
    if (*result->game && book_find_game(self, result->game) == result)
        table_remove(&self->games, &result->by_game);

    const char *const players[] = { row->white, row->black };
    for (int i = 0; i < 2; i++)
        result->sides[i] = (book_side){ .standing = need_standing(self, players[i], row->variant),
                                        .result = result };
    bool counts = row->score >= STORE_BLACK_WINS && row->score <= STORE_WHITE_WINS &&
                  strcmp(row->white, row->black) != 0;
    result->score = counts ? row->score : STORE_WITHDRAWN;
    SET_TEXT(result->game, row->game);
    SET_TEXT(result->tournament, row->tournament);
    if (counts && *result->game && !book_find_game(self, result->game))
        table_add(&self->games, &result->by_game, result->game);
}

void book_clear(book *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->results[i]);
    free(self->results);
    for (book_player *player; (player = (book_player *)list_take(&self->players.all));) {
        for (book_standing *standing; (standing = player->standings); free(standing))
            player->standings = standing->next;
        free(player);
    }
    table_free(&self->players);
    table_free(&self->games);
    *self = (book){ 0 };
}
