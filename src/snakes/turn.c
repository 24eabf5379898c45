/* Whose turn it is, and who has won. */
#include "base/error.h"
#include "base/reasons.h"
#include "snakes/rules.h"

enum {
    MIN_PLAYERS = 2
};

const char *plb_snakes_step_name(plb_snakes_step_kind kind)
{
    static const char *const names[] = { "roll",   "stay", "bounce",  "ladder", "snake",
                                         "move",   "miss", "again",   "custom", "skip",
                                         "resign", "win",  "stranded" };
    return (size_t)kind < PLB_COUNT(names) ? names[kind] : "unknown";
}

plb_status plb_snakes_start(plb_snakes_position *position, int32_t players, plb_error *error)
{
    if (players < MIN_PLAYERS || players > PLB_SNAKES_MAX_PLAYERS)
        return plb_fail(error, PLB_ERR_ARGUMENT, reason_snakes_players, MIN_PLAYERS,
                        PLB_SNAKES_MAX_PLAYERS, players);
    *position = (plb_snakes_position){ .players = players, .winner = -1 };
    return PLB_OK;
}

static bool is_playing(const plb_snakes_position *position, int32_t seat)
{
    return seat >= 0 && seat < position->players && !position->resigned[seat];
}

static int32_t count_playing(const plb_snakes_position *position)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < position->players; seat++)
        count += is_playing(position, seat);
    return count;
}

static bool turn_suits_state(const plb_snakes_position *position)
{
    switch (position->state) {
    case PLB_SNAKES_ACTIVE:
        return is_playing(position, position->turn) && position->winner == -1 &&
               count_playing(position) >= MIN_PLAYERS;
    case PLB_SNAKES_FINISHED:
    case PLB_SNAKES_RESIGNATION:
        return position->turn == -1 && is_playing(position, position->winner);
    case PLB_SNAKES_STRANDED:
        return position->turn == -1 && position->winner == -1;
    }
    return false;
}

plb_status plb_snakes_position_check(const plb_snakes_rules *rules,
                                     const plb_snakes_position *position, plb_error *error)
{
    if (position->players < MIN_PLAYERS || position->players > PLB_SNAKES_MAX_PLAYERS)
        return plb_fail(error, PLB_ERR_INVALID, "a position cannot have %d players",
                        position->players);
    if (!turn_suits_state(position))
        return plb_fail(error, PLB_ERR_INVALID,
                        "the turn, the winner and the seats still playing do not suit the state");
    int32_t furthest = rules->board->last - (position->state == PLB_SNAKES_ACTIVE);
    for (int32_t seat = 0; seat < position->players; seat++) {
        if (position->squares[seat] < 0 || position->squares[seat] > furthest)
            return plb_fail(error, PLB_ERR_INVALID, "seat %d cannot be on square %d", seat,
                            position->squares[seat]);
        if (position->misses[seat] < 0 || position->misses[seat] > PLB_SNAKES_MAX_MISSES)
            return plb_fail(error, PLB_ERR_INVALID, "seat %d cannot have %d turns to miss", seat,
                            position->misses[seat]);
    }
    return PLB_OK;
}

static plb_status check_active(const plb_snakes_rules *rules, const plb_snakes_position *position,
                               plb_error *error)
{
    plb_status status = plb_snakes_position_check(rules, position, error);
    if (status == PLB_OK && position->state != PLB_SNAKES_ACTIVE)
        return plb_fail(error, PLB_ERR_GAME_OVER, reason_game_over);
    return status;
}

static void note_seat(snakes_record *record, const plb_snakes_position *position,
                      plb_snakes_step_kind kind, int32_t seat)
{
    int32_t square = position->squares[seat];
    plb_snakes_note(record, (plb_snakes_step){ kind, seat, square, square, 0 });
}

static void end_game(plb_snakes_position *position, plb_snakes_state state, int32_t winner,
                     snakes_record *record)
{
    position->state = state;
    position->winner = winner;
    position->turn = -1;
    if (winner >= 0)
        note_seat(record, position, PLB_SNAKES_STEP_WIN, winner);
}

static bool is_stranded(const plb_snakes_rules *rules, const plb_snakes_position *position,
                        int32_t seat)
{
    return plb_snakes_rules_strands(rules, position->squares[seat]);
}

static bool all_stranded(const plb_snakes_rules *rules, const plb_snakes_position *position)
{
    for (int32_t seat = 0; seat < position->players; seat++) {
        if (is_playing(position, seat) && !is_stranded(rules, position, seat))
            return false;
    }
    return true;
}

static int32_t next_playing(const plb_snakes_position *position, int32_t seat)
{
    do
        seat = (seat + 1) % position->players;
    while (position->resigned[seat]);
    return seat;
}

static void pass_turn(plb_snakes_position *position, snakes_record *record)
{
    int32_t seat = next_playing(position, position->turn);
    for (; position->misses[seat] > 0; seat = next_playing(position, seat)) {
        position->misses[seat]--;
        note_seat(record, position, PLB_SNAKES_STEP_SKIP, seat);
    }
    position->turn = seat;
}

plb_status plb_snakes_play(const plb_snakes_rules *rules, const plb_snakes_position *before,
                           int32_t roll, plb_snakes_turn *turn, plb_snakes_step *steps,
                           size_t capacity, plb_error *error)
{
    plb_status status = check_active(rules, before, error);
    if (status != PLB_OK)
        return status;
    if (!plb_snakes_dice_show(&rules->dice, roll))
        return plb_fail(error, PLB_ERR_ILLEGAL, reason_impossible_roll, roll);

    snakes_record record = { steps, capacity, 0 };
    plb_snakes_position after = *before;
    bool again = plb_snakes_move(rules, &after, roll, &record);
    after.rolls++;
    for (int32_t seat = 0; seat < after.players; seat++) {
        if (is_stranded(rules, &after, seat) && !is_stranded(rules, before, seat))
            note_seat(&record, &after, PLB_SNAKES_STEP_STRANDED, seat);
    }
    if (after.squares[after.turn] == rules->board->last)
        end_game(&after, PLB_SNAKES_FINISHED, after.turn, &record);
    else if (all_stranded(rules, &after))
        end_game(&after, PLB_SNAKES_STRANDED, -1, &record);
    else if (!again)
        pass_turn(&after, &record);
    *turn = (plb_snakes_turn){ after, record.count };
    return PLB_OK;
}

plb_status plb_snakes_resign(const plb_snakes_rules *rules, const plb_snakes_position *before,
                             int32_t seat, plb_snakes_turn *turn, plb_snakes_step *steps,
                             size_t capacity, plb_error *error)
{
    plb_status status = check_active(rules, before, error);
    if (status != PLB_OK)
        return status;
    if (seat < 0 || seat >= before->players)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no seat %d", seat);
    if (before->resigned[seat])
        return plb_fail(error, PLB_ERR_STATE, reason_already_resigned);

    snakes_record record = { steps, capacity, 0 };
    plb_snakes_position after = *before;
    after.resigned[seat] = true;
    note_seat(&record, &after, PLB_SNAKES_STEP_RESIGN, seat);
    if (count_playing(&after) == 1)
        end_game(&after, PLB_SNAKES_RESIGNATION, next_playing(&after, seat), &record);
    else if (all_stranded(rules, &after))
        end_game(&after, PLB_SNAKES_STRANDED, -1, &record);
    else if (seat == after.turn)
        pass_turn(&after, &record);
    *turn = (plb_snakes_turn){ after, record.count };
    return PLB_OK;
}
