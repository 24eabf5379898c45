/* Making, copying and freeing a game, and reading its state. */
#include "chess/game/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"
#include "base/reasons.h"
#include "base/utf8.h"
#include "chess/board/state.h"

static const char *const NAME_TAGS[] = { "White", "Black" };

plb_status plb_game_require_idle(const plb_game *game, plb_error *error)
{
    if (game->listeners.notifying > 0)
        return plb_fail(error, PLB_ERR_STATE, "a listener cannot change the course of the game");
    return PLB_OK;
}

plb_status plb_game_require_active(const plb_game *game, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (!game->started)
        return plb_fail(error, PLB_ERR_NOT_STARTED, reason_not_started);
    plb_outcome outcome = plb_game_outcome(game);
    if (outcome.reason == PLB_ACTIVE)
        return PLB_OK;
    if (outcome.winner == PLB_NO_COLOR)
        return plb_fail(error, PLB_ERR_GAME_OVER, reason_game_drawn);
    return plb_fail(error, PLB_ERR_GAME_OVER, reason_game_won, side_name(outcome.winner));
}

plb_status plb_game_require_text(const char *text, const char *what, plb_error *error)
{
    if (text && !plb_utf8_valid(text, strlen(text)))
        return plb_fail(error, PLB_ERR_ARGUMENT, "%s is not UTF-8", what);
    return PLB_OK;
}

plb_status plb_game_require_policy(plb_draw_policy policy, plb_error *error)
{
    if ((unsigned)policy > PLB_POLICY_RECORD)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no draw policy %d", (int)policy);
    return PLB_OK;
}

/* ---- Making and copying ---- */

static bool copy_ids(plb_game *game, const char *const *ids)
{
    for (size_t i = 0; i < PLB_COUNT(game->ids); i++) {
        game->ids[i] = ids[i] ? plb_text_copy(ids[i], strlen(ids[i])) : NULL;
        if (ids[i] && !game->ids[i])
            return false;
    }
    return true;
}

static plb_status set_players(plb_game *game, const plb_game_options *options, plb_error *error)
{
    const char *ids[] = { options->white_id, options->black_id, [GAME_OWN_ID] = options->id };
    const char *names[] = { options->white_name, options->black_name };
    plb_status status = PLB_OK;
    for (size_t i = 0; i < PLB_COUNT(ids) && status == PLB_OK; i++)
        status = plb_game_require_text(ids[i], "an id", error);
    for (size_t i = 0; i < PLB_COUNT(names) && status == PLB_OK; i++)
        status = plb_game_set_tag(game, NAME_TAGS[i], names[i], error);
    if (status == PLB_OK && !copy_ids(game, ids))
        return plb_fail_memory(error);
    return status;
}

static plb_status set_control(plb_game *game, const char *control, plb_error *error)
{
    plb_clock clock;
    plb_status status = plb_clock_parse(&clock, control, error);
    if (status == PLB_OK)
        status = plb_game_set_clock(game, &clock, error);
    if (status != PLB_OK)
        return status;
    char text[PLB_CONTROL_SIZE];
    plb_clock_control(&clock, PLB_NO_SIDE, text, sizeof text);
    return plb_game_set_tag(game, "TimeControl", text, error);
}

static plb_status read_start(plb_position *start, const plb_game_options *options, plb_error *error)
{
    plb_error_clear(error);
    if (options->position && options->fen)
        return plb_fail(error, PLB_ERR_ARGUMENT, "give a position or a FEN, not both");
    if (options->position && options->rules &&
        options->rules != plb_position_rules(options->position))
        return plb_fail(error, PLB_ERR_ARGUMENT, "the position has other rules than those given");
    if (options->fen)
        return plb_position_from_fen(start, options->rules, options->fen, error);
    if (options->position)
        *start = *options->position;
    else
        plb_position_start(start, options->rules);
    return PLB_OK;
}

static plb_status set_up(plb_game *game, const plb_game_options *options, plb_error *error)
{
    plb_position start;
    plb_status status = plb_game_require_policy(options->policy, error);
    if (status == PLB_OK)
        status = read_start(&start, options, error);
    if (status != PLB_OK)
        return status;
    if (!plb_tree_init(&game->tree, &start))
        return plb_fail_memory(error);
    game->policy = options->policy;
    game->material_only = options->material_only;
    game->now = INT64_MIN;
    plb_game_arrive(game, PLB_ROOT, &start);
    status = set_players(game, options, error);
    return status == PLB_OK && options->clock ? set_control(game, options->clock, error) : status;
}

plb_status plb_game_new(plb_game **game, const plb_game_options *options, plb_error *error)
{
    *game = NULL;
    plb_game_options known;
    plb_status status = plb_options_read(&known, sizeof known, options, error);
    if (status != PLB_OK)
        return status;
    plb_game *made = calloc(1, sizeof *made);
    if (!made)
        return plb_fail_memory(error);
    status = set_up(made, &known, error);
    if (status == PLB_OK)
        *game = made;
    else
        plb_game_free(made);
    return status;
}

void plb_game_free(plb_game *game)
{
    if (!game)
        return;
    plb_tree_free(&game->tree);
    plb_tags_free(&game->tags);
    plb_listeners_free(&game->listeners);
    for (size_t i = 0; i < PLB_COUNT(game->ids); i++)
        free(game->ids[i]);
    free(game);
}

plb_status plb_game_start(plb_game *game, int64_t now, plb_error *error)
{
    plb_status status = plb_game_require_idle(game, error);
    if (status != PLB_OK)
        return status;
    if (game->started)
        return plb_fail(error, PLB_ERR_STATE, "the game has started already");
    game->started = true;
    game->now = now;
    plb_game_run_clock(game);
    plb_game_tell_if_ended(game);
    return PLB_OK;
}

plb_status plb_game_snapshot(const plb_game *game, plb_game **snapshot, plb_error *error)
{
    *snapshot = NULL;
    plb_game *copy = malloc(sizeof *copy);
    if (!copy)
        return plb_fail_memory(error);
    *copy = *game;
    copy->tags = (plb_tags){ 0 };
    copy->listeners = (plb_listeners){ 0 };
    memset((void *)copy->ids, 0, sizeof copy->ids);
    if (!plb_tree_copy(&copy->tree, &game->tree) || !plb_tags_copy(&copy->tags, &game->tags) ||
        !copy_ids(copy, (const char *const *)game->ids)) {
        plb_game_free(copy);
        return plb_fail_memory(error);
    }
    *snapshot = copy;
    return PLB_OK;
}

plb_status plb_game_restore(plb_game *game, const plb_game *snapshot, plb_error *error)
{
    plb_game *spare;
    plb_status status = plb_game_require_idle(game, error);
    if (status == PLB_OK)
        status = plb_game_snapshot(snapshot, &spare, error);
    if (status != PLB_OK)
        return status;
    plb_game old = *game;
    *game = *spare;
    game->listeners = old.listeners;
    *spare = old;
    spare->listeners = (plb_listeners){ 0 };
    plb_game_free(spare);
    plb_game_skip_to(game, old.now);
    plb_game_tell(game, PLB_GAME_JUMPED, PLB_NO_COLOR, PLB_NO_NODE);
    return PLB_OK;
}

/* ---- Reading ---- */

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

plb_draw_policy plb_game_policy(const plb_game *game)
{
    return game->policy;
}

const char *plb_game_id(const plb_game *game)
{
    return or_empty(game->ids[GAME_OWN_ID]);
}

const char *plb_game_player_id(const plb_game *game, plb_color color)
{
    return is_color(color) ? or_empty(game->ids[color]) : "";
}

const char *plb_game_player_name(const plb_game *game, plb_color color)
{
    return is_color(color) ? or_empty(plb_game_tag(game, NAME_TAGS[color])) : "";
}

plb_status plb_game_find_player(const plb_game *game, const char *id, plb_color *color,
                                plb_error *error)
{
    /* One who plays both sides is the side to move. */
    const plb_color sides[] = { plb_game_turn(game), plb_game_opponent(game) };
    for (size_t i = 0; i < PLB_COUNT(sides); i++) {
        if (*id && strcmp(plb_game_player_id(game, sides[i]), id) == 0) {
            *color = sides[i];
            return PLB_OK;
        }
    }
    return plb_fail(error, PLB_ERR_ARGUMENT, "\"%.40s\" is not a player in this game", id);
}

bool plb_game_has_started(const plb_game *game)
{
    return game->started;
}

bool plb_game_is_active(const plb_game *game)
{
    return game->started && plb_game_outcome(game).reason == PLB_ACTIVE;
}

const plb_position *plb_game_position(const plb_game *game)
{
    return &game->position;
}

size_t plb_game_fen(const plb_game *game, char *text, size_t size)
{
    return plb_position_fen(&game->position, text, size);
}

plb_color plb_game_turn(const plb_game *game)
{
    return plb_position_turn(&game->position);
}

plb_color plb_game_opponent(const plb_game *game)
{
    return (plb_color)!plb_game_turn(game);
}

size_t plb_game_moves(const plb_game *game, plb_move *moves, size_t capacity)
{
    if (plb_game_outcome(game).reason != PLB_ACTIVE)
        return 0;
    return plb_position_moves(&game->position, moves, capacity);
}

size_t plb_game_moves_from(const plb_game *game, plb_square from, plb_move *moves, size_t capacity)
{
    if (plb_game_outcome(game).reason != PLB_ACTIVE)
        return 0;
    return plb_position_moves_from(&game->position, from, moves, capacity);
}

plb_squares plb_game_movable(const plb_game *game)
{
    return plb_game_outcome(game).reason == PLB_ACTIVE ? plb_position_movable(&game->position) : 0;
}
