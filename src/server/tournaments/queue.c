/* A tournament that this node has in memory, and the tasks that wait for it. */
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "server/tournaments/internal.h"

queue *queue_of(tournaments *module, const char *id)
{
    size_t length = strspn(id, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (length != STORE_GAME_ID_SIZE - 1 || id[length])
        return NULL;
    queue *self = (queue *)table_find(&module->queues, id);
    if (!self) {
        self = os_alloc(sizeof *self);
        self->module = module;
        SET_TEXT(self->id, id);
        table_add(&module->queues, &self->entry, self->id);
    }
    return self;
}

void queue_submit(tournaments *module, const char *id, task *next)
{
    queue *self = queue_of(module, id);
    if (!self) {
        task_end(next, NO_SUCH_TOURNAMENT, NULL);
        return;
    }
    self->used_at = os_steady_ms();
    list_append(&self->waiting, &next->link);
    queue_move_on(self);
}

void queue_move_on(queue *self)
{
    if (self->passing)
        return;
    if (self->waiting.first) {
        self->passing = true;
        pass_start(self);
    } else if (!self->known && !self->making_games) {
        queue_free(self);
    }
}

void queue_free(queue *self)
{
    table_remove(&self->module->queues, &self->entry);
    tournament_release(self->known);
    free(self);
}
