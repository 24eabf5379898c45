/* A teacher's words and arrows for one player. */
#include "server/lessons/internal.h"
#include "store/tables/names.h"

static refusal give_hint(lesson_job *self, store *db)
{
    const store_hint *hint = &self->hint;
    const store_lesson_game *game = lesson_game_of(&self->lesson, hint->player);
    if (!game || !game->running)
        return refusal_of(REFUSED_NOT_NOW, "no_lesson_game",
                          "that player has no running game in this lesson");
    store_hint given = *hint;
    char none[] = "[]";
    if (!given.shapes)
        given.shapes = none;
    if (*hint->text || hint->shapes)
        store_set_hint(db, self->group, self->actor.id, &given);
    else
        store_remove_hint(db, self->group, hint->player);
    self->changed = true;
    return NO_REFUSAL;
}

void lessons_give_hint(lessons *self, lesson_request asked, const char *player, const char *fen,
                       const char *text, const char *shapes)
{
    lesson_job *giving = lesson_job_new(self, asked, give_hint);
    if (!giving)
        return;
    store_hint *hint = &giving->hint;
    store_player pupil = { 0 };
    SET_TEXT(pupil.id, player);
    SET_TEXT(hint->player, player);
    SET_TEXT(giving->concerns, player);
    hint->fen = os_copy_text(fen);
    hint->shapes = shapes ? os_copy_text(shapes) : NULL;
    hint->text = os_alloc(4 * LESSONS_HINT_LENGTH + 1);
    refusal refused = accounts_authorize(self->accounts, asked.actor, MAY_SEE_PLAYER,
                                         (resource){ .player = &pupil });
    if (!refused.kind && *text &&
        !store_clean_text(text, LESSONS_HINT_LENGTH, "a hint", hint->text, &giving->reason))
        refused = refusal_malformed(giving->reason.message);
    if (refused.kind)
        lesson_job_end(giving, refused);
    else
        lesson_job_submit(giving);
}
