/* The kinds of game on offer, and what the server asks of a match of any kind. */
#include <string.h>

#include "server/play/internal.h"

const plb_match_game *const *play_kinds(const play *self)
{
    return self->options.kinds;
}

const plb_match_game *play_kind_named(const play *self, const char *name)
{
    const plb_match_game *const *kind = self->options.kinds;
    while (*kind && strcmp((*kind)->name, name) != 0)
        kind++;
    return *kind;
}

char *play_copy_options(const plb_match *match)
{
    size_t size = plb_match_options(match, NULL, 0) + 1;
    char *options = os_alloc(size);
    plb_match_options(match, options, size);
    return options;
}

bool match_is_luck_alone(const plb_match *match)
{
    const plb_match_game *kind = plb_match_game_of(match);
    return kind->size > offsetof(plb_match_game, traits) && kind->traits & PLB_MATCH_LUCK_ALONE;
}

refusal refusal_of_match(const plb_error *error)
{
    if (error->code == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
    if (error->code < PLB_ERR_STATE)
        return refusal_malformed(error->message);
    return refusal_of(error->code < PLB_ERR_ILLEGAL ? REFUSED_NOT_NOW : REFUSED_ILLEGAL,
                      plb_status_name(error->code), error->message);
}

bool game_rules_allow(const play_game *game, int seat, const char *action)
{
    return plb_match_decide(game->match, seat, action, 0, 0, game->play->decided, NULL) == PLB_OK;
}
