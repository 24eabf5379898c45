/* Who may do what. The page, both APIs and the command line all come here. */
#include <plyboard/match.h>
#include <string.h>

#include "server/accounts/internal.h"
#include "server/accounts/sight.h"
#include "server/util/reasons.h"

const store_player accounts_host = { .role = ROLE_HOST };

static refusal require(bool condition, const char *code, const char *message)
{
    return condition ? NO_REFUSAL : refusal_of(REFUSED_FORBIDDEN, code, message);
}

static bool is_player(const store_player *player, const char *id)
{
    return *id && strcmp(player->id, id) == 0;
}

static bool is_seated(const store_game *game, const char *id)
{
    return store_seat_of(game, id) != PLB_NO_SEAT;
}

static bool holds_seat(const store_game *game, int seat, const char *id)
{
    return seat >= 0 && seat < game->seat_count && game->seats[seat].taken &&
           is_player(&game->seats[seat].player, id);
}

/* After the start the players count too, so that they are told that it is too late. */
static bool may_cancel(const store_game *game, const char *id)
{
    bool may = is_player(&game->creator, id);
    for (int i = 0; i < game->seat_count; i++) {
        bool counts = game->progress.phase != STORE_WAITING || !game->seats[i].taken;
        may = may || (counts && is_player(&game->seats[i].player, id));
    }
    return may;
}

static refusal require_token(bool condition)
{
    return condition ? NO_REFUSAL
                     : refusal_of(REFUSED_UNKNOWN_PLAYER, "no_token",
                                  "sign in first, and send Authorization: Bearer TOKEN");
}

static refusal require_role(bool condition, const char *message)
{
    return require(condition, "forbidden", message);
}

static refusal missing_unless(bool condition, const char *message)
{
    return condition ? NO_REFUSAL : refusal_of(REFUSED_NOT_FOUND, "not_found", message);
}

/* Asked first, so that no other refusal tells that something hidden exists. */
static refusal check_sight(const viewer *actor, permission wanted, resource target)
{
    switch (wanted) {
    case MAY_SEE_PLAYER:
    case MAY_ENTER_PLAYER:
    case MAY_MANAGE_PLAYER:
    case MAY_MANAGE_ACCOUNT:
        return missing_unless(viewer_sees_player(actor, target.player->id), reason_no_such_player);
    case MAY_SEE_GROUP:
    case MAY_MANAGE_GROUP:
        return missing_unless(viewer_sees_group(actor, target.group), reason_no_such_group);
    case MAY_SEE_EVENT:
    case MAY_MANAGE_EVENT:
        return missing_unless(viewer_sees_event(actor, target), reason_no_such_tournament);
    case MAY_SEE_STUDY:
    case MAY_EDIT_STUDY:
    case MAY_UNSHARE_STUDY:
        return missing_unless(viewer_sees_study(actor, target), ACCOUNTS_NO_SUCH_STUDY);
    case MAY_SHARE_STUDY:
        return missing_unless(target.by_link || viewer_sees_group(actor, target.group),
                              reason_no_such_group);
    case MAY_SEE_GAME:
    case MAY_REFEREE:
    case MAY_JOIN:
    case MAY_EXPORT:
    case MAY_READ_WATCHERS_ROOM:
        return missing_unless(viewer_sees_game(actor, target.game), reason_no_such_game);
    default:
        return NO_REFUSAL;
    }
}

static refusal check_right(const viewer *actor, permission wanted, resource target)
{
    const char *id = actor->id;
    const store_game *game = target.game;
    bool organiser = actor->role != ROLE_PLAYER;
    switch (wanted) {
    case MAY_VISIT:
    case MAY_TAKE_PART:
    case MAY_SEE_PLAYER:
    case MAY_SEE_GROUP:
    case MAY_SEE_EVENT:
    case MAY_SEE_STUDY:
    case MAY_SHARE_STUDY:
    case MAY_SEE_GAME:
        return NO_REFUSAL;
    case MAY_ORGANISE:
        return require_role(organiser, "only an organiser or a host may do that");
    case MAY_HOST:
        return require_role(actor->role == ROLE_HOST, "only a host may do that");
    case MAY_ENTER_PLAYER:
        return require_role(organiser || is_player(target.player, id),
                            "only an organiser may enter another player");
    case MAY_MANAGE_PLAYER:
        return require_role(viewer_manages_player(actor, target.player->id),
                            "only a host, or an organiser of that player's group, may do that");
    case MAY_MANAGE_ACCOUNT:
        return require_role(is_player(target.player, id) ||
                                viewer_manages_player(actor, target.player->id),
                            "that is another player's account");
    case MAY_MANAGE_GROUP:
        return require_role(viewer_organises_group(actor, target.group),
                            "only an organiser of this group may do that");
    case MAY_MANAGE_EVENT:
        return require_role(viewer_manages_event(actor, target),
                            "only an organiser of this tournament may do that");
    case MAY_EDIT_STUDY:
        return require_role(viewer_is(actor, target.owner),
                            "only its owner may change a study; make a copy of it");
    case MAY_UNSHARE_STUDY:
        return require_role(viewer_is(actor, target.owner) ||
                                viewer_manages_player(actor, target.owner) ||
                                viewer_organises_group(actor, target.group),
                            "only its owner, or their organiser, may make a study private");
    case MAY_REFEREE:
        return require_role(viewer_referees(actor, game),
                            "only a host, or an organiser of its players, may referee this game");
    case MAY_JOIN:
        return require(viewer_sees_people_of(actor, game), "not_allowed", reason_kept_apart);
    case MAY_PLAY:
        return require(is_seated(game, id), "not_a_player", "you have no seat in this game");
    case MAY_PLAY_SEAT:
        return require(holds_seat(game, target.seat, id), "not_a_player", "that seat is not yours");
    case MAY_CANCEL:
        return require(may_cancel(game, id), "not_a_player",
                       "only its creator or an invited player may cancel a game");
    case MAY_EXPORT:
        return require(!game->private || is_seated(game, id), "not_a_player", reason_private_game);
    case MAY_USE_PLAYERS_ROOM:
        return require(is_seated(game, id), "not_a_player", "that room is the players'");
    case MAY_READ_WATCHERS_ROOM:
        return require(!is_seated(game, id) || game->progress.phase == STORE_OVER, "forbidden",
                       "the players see that room once the game is over");
    }
    return refusal_of(REFUSED_FORBIDDEN, "forbidden", "nobody may do that");
}

refusal accounts_authorize(const accounts *self, const store_player *actor, permission wanted,
                           resource target)
{
    if (actor && actor->blocked)
        return refusal_of(REFUSED_FORBIDDEN, "player_blocked", "the host has blocked this player");
    if (wanted == MAY_VISIT || wanted == MAY_TAKE_PART)
        return require_token(actor || (wanted == MAY_VISIT && !self->join_code));
    if (wanted == MAY_SHARE_STUDY && actor && actor->muted)
        return refusal_of(REFUSED_FORBIDDEN, "muted", "an organiser has muted you");
    directory_lock(self->directory);
    viewer asker = viewer_of(self->directory, actor);
    refusal refused = check_sight(&asker, wanted, target);
    if (!refused.kind)
        refused = check_right(&asker, wanted, target);
    directory_unlock(self->directory);
    return refused;
}

bool accounts_sees_player(const accounts *self, const store_player *actor, const char *id)
{
    store_player player = { 0 };
    SET_TEXT(player.id, id);
    return !accounts_authorize(self, actor, MAY_SEE_PLAYER, (resource){ .player = &player }).kind;
}

bool accounts_sees_game(const accounts *self, const store_player *actor, const store_game *game)
{
    return !accounts_authorize(self, actor, MAY_SEE_GAME, (resource){ .game = game }).kind;
}

bool accounts_allow_game(const accounts *self, const store_game *game)
{
    directory_lock(self->directory);
    bool allowed = people_see_each_other(self->directory, game);
    directory_unlock(self->directory);
    return allowed;
}
