/* When each player was last connected to a game that has a rule on absence, or that waits for
 * its first move under a rule on no-shows, and from when they count as absent.
 *
 * The store has the record, so that all nodes agree and a game may leave memory. A node records its
 * own clients' coming and going. It also puts right what it finds wrong: a seat that is recorded as
 * connected when its node has died, or as gone when it still has a stream here. */
#include <stdlib.h>

#include "server/play/internal.h"

typedef struct attendance {
    store_attendance record; /* the store's, with the changes that are on their way to it */
    uint32_t here;           /* the seats that were connected at this node at the last update */
} attendance;

typedef struct {
    store_job job;
    uint32_t arrived, left;
    int64_t now;
    store_message message;
} attendance_job;

static void write_attendance(store_job *job, store *db)
{
    const attendance_job *self = (attendance_job *)job;
    store_record_attendance(db, job->game, self->arrived, self->left, self->now);
    if (store_is_shared(db))
        store_publish(db, &self->message);
}

static void attendance_written(store_job *job, bool stored)
{
    (void)stored;
    free(job);
}

static void record(play_game *game, uint32_t arrived, uint32_t left)
{
    store_attendance *known = &game->attendance->record;
    attendance_job job = { .job = { .run = write_attendance,
                                    .done = attendance_written,
                                    .persistent = true,
                                    .game = game->info.number },
                           .arrived = arrived,
                           .left = left,
                           .now = core_now(game->play->core),
                           .message = store_message_on(GAME_TOPIC, game->id) };
    job.message.kind = GAME_ATTENDANCE_CHANGED;
    known->connected = (known->connected | arrived) & ~left;
    for (int seat = 0; seat < game->info.seat_count; seat++) {
        if (left >> seat & 1)
            known->left_at[seat] = job.now;
    }
    core_write(game->play->core, os_copy(&job, sizeof job));
}

/* The read may be older than a write of this node's, so no time goes back. */
static void take_stored(store_attendance *known, const store_attendance *stored)
{
    known->connected = stored->connected;
    for (int seat = 0; seat < PLB_MAX_SEATS; seat++) {
        if (known->left_at[seat] < stored->left_at[seat])
            known->left_at[seat] = stored->left_at[seat];
    }
}

void attendance_update(play_game *game, const store_attendance *stored)
{
    const store_game *info = &game->info;
    bool wanted = info->absence.seconds || (info->policy.no_show_ms && info->progress.ply == 0);
    if (!wanted || info->progress.phase == STORE_OVER)
        return;
    if (!game->attendance)
        game->attendance = os_alloc(sizeof *game->attendance);
    attendance *self = game->attendance;
    uint32_t here = game_audience(game).seats;
    uint32_t left = self->here & ~here;
    if (stored) {
        take_stored(&self->record, stored);
        left |= stored->connected & ~(here | game->elsewhere.seats);
    }
    self->here = here;
    uint32_t arrived = here & ~self->record.connected;
    if (arrived || left)
        record(game, arrived, left);
}

/* When the player of a seat that is not connected last was, or 0. */
static int64_t attendance_left_at(const play_game *game, int seat)
{
    return game->attendance ? game->attendance->record.left_at[seat] : 0;
}

/* ---- Who is absent ---- */

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Nobody is expected to stay through a game that has no clock, or a fresh allowance for each move.
 * Time can be added only to a clock that bounds the whole game. */
static bool expects_attendance(const play_game *game, int seat)
{
    return match_is_luck_alone(game->match) ||
           game_rules_allow(game, seat, "{\"action\":\"add_time\",\"seconds\":1}");
}

int64_t play_absent_at(const play_game *game)
{
    const store_game *info = &game->info;
    int seat = info->progress.turn;
    if (!info->absence.seconds || seat < 0 || seat >= info->seat_count ||
        info->seats[seat].computer || !expects_attendance(game, seat))
        return PLB_NO_TIME;
    bool connected[PLB_MAX_SEATS];
    play_presence(game, connected);
    if (connected[seat] && !info->absence.idle)
        return PLB_NO_TIME;
    /* Nobody waits for a seat before its turn, so time away until then does not count. */
    int64_t since = game->log.turn_began;
    if (!info->absence.idle)
        since = later(since, attendance_left_at(game, seat));
    return later(since, core_serving_since(game->play->core)) + 1000 * info->absence.seconds;
}
