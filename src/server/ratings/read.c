/* Reading ratings from the book. */
#include <string.h>

#include "server/ratings/internal.h"

bool ratings_are_shown(const ratings *self, const store_player *reader)
{
    return settings_is_on(self->settings, SETTING_RATINGS) ||
           !accounts_authorize(self->accounts, reader, MAY_ORGANISE, (resource){ 0 }).kind;
}

refusal ratings_check_shown(const ratings *self, const store_player *reader)
{
    if (ratings_are_shown(self, reader))
        return NO_REFUSAL;
    return refusal_of(REFUSED_FORBIDDEN, "ratings_off", "the host has hidden ratings");
}

bool ratings_of(const ratings *self, const char *player, const char *variant, ratings_value *value)
{
    const book_standing *standing = book_find_standing(&self->book, player, variant);
    *value = standing ? standing->shown : book_value_after(NULL);
    return self->is_loaded;
}

const char *ratings_next_variant(const ratings *self, const char *player, const char *after)
{
    const book_player *found = book_find_player(&self->book, player);
    const char *next = NULL;
    for (const book_standing *each = found ? found->standings : NULL; each; each = each->next) {
        if (each->shown.games > 0 && strcmp(each->variant, after) > 0 &&
            (!next || strcmp(each->variant, next) < 0))
            next = each->variant;
    }
    return next;
}

ratings_basis ratings_in_game(const ratings *self, const store_game *info, const char *player,
                              ratings_change *change)
{
    const book_result *result = book_find_game(&self->book, info->id);
    for (int i = 0; result && i < 2; i++) {
        const book_side *side = &result->sides[i];
        if (side->is_rated && strcmp(side->standing->player->id, player) == 0) {
            *change = (ratings_change){ side->before, book_value_after(side) };
            return RATINGS_COUNTED;
        }
    }
    if (!info->rated && info->progress.phase == STORE_OVER)
        return RATINGS_NONE;
    char variant[STORE_VARIANT_SIZE];
    ratings_variant_of(info, variant);
    if (!*variant || !*player || !ratings_of(self, player, variant, &change->before))
        return RATINGS_NONE;
    change->after = change->before;
    return RATINGS_PRESENT;
}

void ratings_visit_history(const ratings *self, const char *player, const char *variant,
                           int64_t games, ratings_visitor *visit, void *context)
{
    const book_standing *standing = book_find_standing(&self->book, player, variant);
    for (const book_side *side = standing ? standing->last : NULL; side; side = side->previous) {
        if (side->before.games >= games)
            continue;
        const book_result *result = side->result;
        ratings_result shown = { .key = result->key,
                                 .variant = standing->variant,
                                 .white = result->sides[0].standing->player->id,
                                 .black = result->sides[1].standing->player->id,
                                 .score = result->score,
                                 .at = result->at,
                                 .game = result->game,
                                 .tournament = result->tournament };
        if (!visit(context, &shown, &(ratings_change){ side->before, book_value_after(side) }))
            return;
    }
}
