/* Rounds of games: who plays whom, and their end. */
#include <stdlib.h>

#include "os/system.h"
#include "server/lessons/internal.h"
#include "store/tables/fair_play.h"

enum {
    ROUNDS_KEPT = 3 /* so that a late retry is known, and a game that was made late is ended */
};

#define ROUND_OVER refusal_of(REFUSED_NOT_NOW, "round_over", "those games have been ended")

/* ---- Pairing ---- */

/* Moves those who are due a game to the front, in random order, and returns how many they are. */
static size_t draw_players(lesson_job *self, store *db, bool latecomers)
{
    store_player *players = self->present.items;
    size_t count = 0;
    for (size_t i = 0; i < self->present.count && count <= LESSONS_MOST_PLAYERS; i++) {
        store_player drawn = players[i];
        if ((latecomers && lesson_game_of(&self->lesson, drawn.id)) ||
            store_is_in_tournament_game(db, drawn.id))
            continue;
        size_t place = (size_t)(os_random_number() % (count + 1));
        players[i] = players[count];
        players[count++] = players[place];
        players[place] = drawn;
    }
    return count;
}

/* Brings an opponent for the first player to the second place. Members of one group can be kept
 * apart by another group that is closed. */
static bool find_opponent(const lesson_job *self, store_player *players, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        store_player other = players[i];
        if (accounts_sees_player(self->module->accounts, &players[0], other.id)) {
            players[i] = players[1];
            players[1] = other;
            return true;
        }
    }
    return false;
}

static size_t pair(const lesson_job *self, const store_lesson_round *round, size_t count,
                   store_lesson_game *games)
{
    store_player *players = self->present.items;
    size_t boards = 0;
    for (size_t i = 0; i < count;) {
        store_lesson_game *game = &games[boards++];
        bool paired = round->pairs && find_opponent(self, &players[i], count - i);
        SET_TEXT(game->players[round->seat], players[i++].id);
        if (paired)
            SET_TEXT(game->players[!round->seat], players[i++].id);
    }
    return boards;
}

/* For the first `count` of those present, beside those who are `seated`. A refusal adds none. */
static refusal add_games(lesson_job *self, store *db, const store_lesson_round *round, size_t count,
                         size_t seated, int64_t last_board)
{
    if (seated + count > LESSONS_MOST_PLAYERS)
        return refusal_of(REFUSED_TOO_MANY, "too_many", "a round has at most 200 players");
    store_lesson_game games[LESSONS_MOST_PLAYERS] = { 0 };
    size_t boards = pair(self, round, count, games);
    bool has_computer = 2 * boards > count;
    refusal refused = has_computer
                          ? play_check_computer_game(self->module->play, db, round->options)
                          : NO_REFUSAL;
    for (size_t i = 0; !refused.kind && i < boards; i++) {
        games[i].round = round->number;
        games[i].board = ++last_board;
        store_add_lesson_game(db, self->group, &games[i], *self->key ? self->key : NULL);
        self->changed = true;
    }
    return refused;
}

static void members_found(void *context, refusal refused, const group_view *group,
                          const store_members *members)
{
    (void)group;
    lesson_job *self = context;
    if (refused.kind) {
        lesson_job_end(self, refused);
        return;
    }
    self->present.items = os_alloc((members->count + 1) * sizeof *self->present.items);
    for (size_t i = 0; i < members->count; i++) {
        const store_player *player = &members->items[i].player;
        if (!members->items[i].organiser && !player->bot && !player->blocked &&
            accounts_is_online(self->module->accounts, player))
            self->present.items[self->present.count++] = *player;
    }
    lesson_job_submit(self);
}

static void submit_with_members(lesson_job *self)
{
    accounts_show_group(self->module->accounts, &self->actor, self->group, members_found, self);
}

/* ---- Starting ---- */

static refusal start_round(lesson_job *self, store *db)
{
    store_lesson *lesson = &self->lesson;
    if (*self->key && store_has_lesson_request(db, self->group, self->key))
        return NO_REFUSAL;
    size_t count = draw_players(self, db, false);
    if (count == 0)
        return refusal_of(REFUSED_NOT_NOW, "nobody_present",
                          "no member of the group is online and free to play");
    self->round.number = lesson->round.number + 1;
    refusal refused = add_games(self, db, &self->round, count, 0, 0);
    if (refused.kind)
        return refused;
    lesson_end_presentation(lesson);
    lesson_forget_round(lesson);
    lesson->round = self->round;
    lesson->round.options = os_copy_text(self->round.options);
    lesson->round.playing = true;
    store_remove_lesson_rounds(db, self->group, lesson->round.number - ROUNDS_KEPT + 1);
    store_remove_hints(db, self->group);
    return NO_REFUSAL;
}

/* Settles what the options leave to chance, so that all games of the round start alike. */
static refusal settle_options(lesson_job *self, const char *options)
{
    plb_match *match = NULL;
    if (plb_match_new(&match, play_kind_named(self->module->play, "chess"), options,
                      os_random_number(), &self->reason) != PLB_OK)
        return refusal_of(REFUSED_MALFORMED, "bad_option", self->reason.message);
    self->round.options = play_copy_options(match);
    plb_match_free(match);
    return NO_REFUSAL;
}

void lessons_start_round(lessons *self, lesson_request asked, store_lesson_round round,
                         const char *key)
{
    lesson_job *starting = lesson_job_new(self, asked, start_round);
    if (!starting)
        return;
    starting->round = round;
    starting->round.options = NULL;
    SET_TEXT(starting->key, key);
    refusal refused = settle_options(starting, round.options);
    if (refused.kind)
        lesson_job_end(starting, refused);
    else
        submit_with_members(starting);
}

static refusal add_latecomers(lesson_job *self, store *db)
{
    const store_lesson *lesson = &self->lesson;
    if (!lesson->round.playing || lesson->round.number != self->round.number)
        return ROUND_OVER;
    size_t count = draw_players(self, db, true), seated = 0;
    int64_t last_board = 0;
    for (size_t i = 0; i < lesson->game_count; i++) {
        const store_lesson_game *game = &lesson->games[i];
        if (lesson_wants_game(lesson, game)) {
            seated += *game->players[0] && *game->players[1] ? 2 : 1;
            last_board = game->board;
        }
    }
    return add_games(self, db, &lesson->round, count, seated, last_board);
}

void lessons_add_latecomers(lessons *self, lesson_request asked, int64_t round)
{
    lesson_job *adding = lesson_job_new(self, asked, add_latecomers);
    if (!adding)
        return;
    adding->round.number = round;
    submit_with_members(adding);
}

/* ---- Ending ---- */

static refusal end_round(lesson_job *self, store *db)
{
    store_lesson_round *round = &self->lesson.round;
    if (!round->options || round->number != self->round.number)
        return ROUND_OVER;
    self->changed = round->playing;
    round->playing = false;
    store_remove_hints(db, self->group);
    return NO_REFUSAL;
}

void lessons_end_round(lessons *self, lesson_request asked, int64_t round)
{
    lesson_job *ending = lesson_job_new(self, asked, end_round);
    if (!ending)
        return;
    ending->round.number = round;
    lesson_job_submit(ending);
}

static refusal end_lesson(lesson_job *self, store *db)
{
    self->changed = self->lesson.presentation.position || self->lesson.round.options;
    lesson_end_presentation(&self->lesson);
    lesson_forget_round(&self->lesson);
    store_remove_hints(db, self->group);
    return NO_REFUSAL;
}

void lessons_end(lessons *self, lesson_request asked)
{
    lesson_job *ending = lesson_job_new(self, asked, end_lesson);
    if (ending)
        lesson_job_submit(ending);
}
