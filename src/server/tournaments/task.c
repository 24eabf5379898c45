/* One operation on a tournament, from its request to its answer. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/tournaments/internal.h"
#include "store/tables/names.h"
#include "store/tables/reasons.h"

task *task_new(const store_player *actor, tournament_done *done, void *context)
{
    task *self = os_alloc(sizeof *self);
    self->done = done;
    self->context = context;
    if (actor) {
        self->actor_copy = *actor;
        self->actor = &self->actor_copy;
    }
    return self;
}

void task_want_players(task *self, size_t count)
{
    self->wanted = (const char **)os_alloc((count + 1) * sizeof *self->wanted);
    self->players = os_alloc((count + 1) * sizeof *self->players);
    self->player_count = count;
}

void task_end(task *self, refusal refused, const tournament *now)
{
    self->done(self->context, refused, refused.kind ? NULL : now);
    if (self->founding) {
        free(self->founding->settings);
        free(self->founding->key);
    }
    free(self->founding);
    free((void *)self->wanted);
    free(self->players);
    free(self);
}

refusal task_refuse(task *self, refusal_kind kind, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->error.message, sizeof self->error.message, format, arguments);
    va_end(arguments);
    return refusal_of(kind, code, self->error.message);
}

refusal task_clean_name(task *self, const char *text, char name[TOURNAMENT_NAME_SIZE])
{
    if (!store_clean_text(text, STORE_TOURNAMENT_NAME_LENGTH, "a name", name, &self->error))
        return refusal_of(REFUSED_MALFORMED, "bad_name", self->error.message);
    return *name ? NO_REFUSAL : refusal_of(REFUSED_MALFORMED, "bad_name", reason_empty_name);
}
