/* What an assigned game allows, beyond the rules. */
#include <stdlib.h>
#include <string.h>

#include "server/play/internal.h"
#include "server/util/reasons.h"

static const struct {
    const char *name, *action;
    unsigned rule;
    const char *message;
} bans[] = {
    { "abort", "abort", STORE_NO_ABORTS, reason_no_aborts },
    { "takeback", "offer_takeback", STORE_NO_TAKEBACKS, reason_no_takebacks },
    { "time", "add_time", STORE_NO_TIME_GIFTS, reason_no_time_gifts },
};

void play_put_allowed(plb_json_writer *out, const char *key, unsigned forbids)
{
    plb_json_open_array(out, key);
    for (size_t i = 0; i < PLB_COUNT(bans); i++) {
        if (!(forbids & bans[i].rule))
            plb_json_put_string(out, NULL, bans[i].name);
    }
    plb_json_close(out);
}

bool play_read_allowed(plb_json names, unsigned *forbids)
{
    *forbids = STORE_NO_ABORTS | STORE_NO_TAKEBACKS | STORE_NO_TIME_GIFTS;
    for (plb_json name = { 0 }; plb_json_next(names, NULL, &name);) {
        size_t i = 0;
        while (i < PLB_COUNT(bans) && !plb_json_is(name, bans[i].name))
            i++;
        if (i == PLB_COUNT(bans))
            return false;
        *forbids &= ~bans[i].rule;
    }
    return plb_json_type_of(names) == PLB_JSON_ARRAY;
}

refusal policy_check(const store_policy *policy, plb_json action)
{
    for (size_t i = 0; policy->forbids && i < PLB_COUNT(bans); i++) {
        if (policy->forbids & bans[i].rule &&
            plb_json_is(plb_json_get(action, "action"), bans[i].action))
            return refusal_of(REFUSED_FORBIDDEN, "not_allowed", bans[i].message);
    }
    return NO_REFUSAL;
}

/* A clock that runs from the start deals with a no-show by itself. */
bool policy_awaits_show(const store_game *info, const store_progress *progress)
{
    return info->policy.no_show_ms > 0 && progress->phase == STORE_ACTIVE &&
           !progress->clock_runs && progress->ply < info->seat_count;
}

int64_t play_show_by(const store_game *info)
{
    return policy_awaits_show(info, &info->progress) ? info->progress.deadline : -1;
}

bool play_would_accept(const play_game *game, int seat, const char *action)
{
    return plb_match_decide(game->match, seat, action, play_time(game), 0, game->play->decided,
                            NULL) == PLB_OK &&
           !policy_check(&game->info.policy, (plb_json){ action, strlen(action) }).kind;
}

void play_put_legal(const play_game *game, int seat, plb_json_writer *out, const char *key)
{
    char usual[4096];
    size_t length = plb_match_legal(game->match, seat, usual, sizeof usual);
    char *large = length < sizeof usual ? NULL : os_alloc(length + 1);
    if (large)
        plb_match_legal(game->match, seat, large, length + 1);
    plb_json legal = { large ? large : usual, length };
    if (game->info.policy.forbids) {
        plb_json_open_array(out, key);
        for (plb_json action = { 0 }; plb_json_next(legal, NULL, &action);) {
            if (!policy_check(&game->info.policy, action).kind)
                plb_json_put_raw(out, NULL, action.text, action.length);
        }
        plb_json_close(out);
    } else {
        plb_json_put_raw(out, key, legal.text, legal.length);
    }
    free(large);
}
