/* Who may see, manage and enter a tournament. */
#include <stdlib.h>

#include "server/tournaments/internal.h"
#include "server/util/reasons.h"

refusal access_check(const tournaments *module, const store_player *actor, permission wanted,
                     const tournament *target)
{
    resource event = { .owner = target->owner.id,
                       .group = target->group,
                       .entrant_count = target->entrant_count };
    const char **listed = target->index ? NULL : record_list_players(target);
    event.entrants = target->index ? target->index->players : listed;
    refusal refused = accounts_authorize(module->accounts, actor, wanted, event);
    free((void *)listed);
    return refused;
}

bool access_manages(const tournaments *module, const store_player *actor, const char *owner,
                    const char *group)
{
    resource event = { .owner = owner, .group = group };
    return actor && !accounts_authorize(module->accounts, actor, MAY_MANAGE_EVENT, event).kind;
}

static refusal forbidden_unless(bool condition, const char *message)
{
    return condition ? NO_REFUSAL : refusal_of(REFUSED_FORBIDDEN, "forbidden", message);
}

/* For one who sees the tournament. Everyone sees a host's, but a member of a closed group who
 * joined it would hide it from all the others. */
refusal access_check_joining(const tournaments *module, const store_player *actor,
                             const tournament *target)
{
    const tournament_entrant *entered = tournament_entrant_of(target, actor->id);
    if (entered && !entered->withdrawn_by_manager)
        return NO_REFUSAL;
    if (access_manages(module, actor, target->owner.id, target->group))
        return NO_REFUSAL;
    if (!target->settings.open || entered)
        return forbidden_unless(target->settings.open, reason_entry_by_organiser);
    if (*target->group) {
        resource group = { .group = target->group };
        return forbidden_unless(
            !accounts_authorize(module->accounts, actor, MAY_SEE_GROUP, group).kind,
            reason_entry_for_members);
    }
    return forbidden_unless(target->owner.role != ROLE_HOST ||
                                accounts_sees_player(module->accounts, NULL, actor->id),
                            reason_entry_closed_group);
}

refusal access_check_size(const tournament *target, size_t entrants)
{
    bool is_round_robin = record_is_round_robin(target);
    if (entrants <= (is_round_robin ? TOURNAMENT_MAX_ROUND_ROBIN : TOURNAMENT_MAX_ENTRANTS))
        return NO_REFUSAL;
    return refusal_of(REFUSED_NOT_NOW, "full",
                      is_round_robin ? "a round robin has at most 200 entrants"
                                     : "a tournament has at most 2,000 entrants");
}

refusal access_check_room(const tournament *target, const tournament_entrant *returning)
{
    if (target->started && record_has_fixed_field(target) &&
        !(returning && record_board_of(target, 1, returning->number)))
        return refusal_of(REFUSED_NOT_NOW, "state", reason_entry_too_late);
    return returning ? NO_REFUSAL : access_check_size(target, target->entrant_count + 1);
}
