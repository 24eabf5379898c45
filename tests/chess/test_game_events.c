/* What listeners hear, and what they may do. */
#include "base/buffer.h"
#include "support/chess.h"
#include "support/game.h"

static void write_down(const plb_game *game, const plb_game_event *event, void *user)
{
    static const char *const types[] = { "moved",    "check", "undone", "offered",
                                         "declined", "ended", "jumped" };
    assert_fen(plb_game_position(game), event->fen);
    plb_buffer_printf(user, "%s %c", types[event->type], "-wb"[event->color + 1]);
    if (event->move)
        plb_buffer_printf(user, " %s", event->move->san);
    if (event->type == PLB_GAME_ENDED)
        plb_buffer_printf(user, " %s", plb_reason_name(event->outcome.reason));
    plb_buffer_put(user, ';');
}

static void assert_heard(plb_buffer *heard, const char *want)
{
    assert_string_equal(plb_buffer_text(heard), want);
    plb_buffer_free(heard);
}

static void scholars_mate_tells_its_events_in_order(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    plb_buffer heard = { 0 };
    assert_ok(plb_game_subscribe(game, write_down, &heard, NULL, NULL));
    test_play(game, SCHOLARS_MATE);
    assert_history(game, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
    assert_heard(&heard, "moved w e4;moved b e5;moved w Bc4;moved b Nc6;moved w Qh5;moved b Nf6;"
                         "moved w Qxf7#;check b Qxf7#;ended w checkmate;");
    assert_ok(plb_game_undo(game, NULL));
    assert_ok(plb_game_redo(game, NULL));
    assert_heard(&heard, "undone w Qxf7#;moved w Qxf7#;check b Qxf7#;ended w checkmate;");
    plb_game_free(game);
}

static void offers_jumps_and_flags_are_told(void **state)
{
    (void)state;
    plb_game *game = TEST_GAME(.clock = "60");
    plb_game *snapshot;
    plb_buffer heard = { 0 };
    assert_ok(plb_game_subscribe(game, write_down, &heard, NULL, NULL));
    assert_ok(plb_game_snapshot(game, &snapshot, NULL));
    test_play(snapshot, "d4");
    assert_int_not_equal(plb_game_play_text(game, PLB_WHITE, "e5", NULL), PLB_OK);
    assert_heard(&heard, "");

    assert_ok(plb_game_offer_draw(game, PLB_WHITE, NULL));
    test_play(game, "e4 e5");
    assert_heard(&heard, "offered w;moved w e4;moved b e5;declined b;");
    assert_ok(plb_game_offer_draw(game, PLB_BLACK, NULL));
    assert_ok(plb_game_accept_draw(game, PLB_WHITE, NULL));
    assert_heard(&heard, "offered b;ended - agreement;");
    assert_ok(plb_game_restore(game, snapshot, NULL));
    assert_ok(plb_game_tick(game, 60000, NULL));
    assert_ok(plb_game_tick(game, 70000, NULL));
    assert_heard(&heard, "jumped -;ended w timeout;");
    plb_game_free(snapshot);
    plb_game_free(game);
}

typedef struct {
    plb_game *game;
    uint64_t own, next;
    plb_buffer newcomer;
    int calls;
} meddler;

static void meddle(const plb_game *game, const plb_game_event *event, void *user)
{
    meddler *self = user;
    self->calls++;
    assert_true(plb_game_unsubscribe(self->game, self->own));
    assert_true(plb_game_unsubscribe(self->game, self->next));
    assert_ok(plb_game_subscribe(self->game, write_down, &self->newcomer, NULL, NULL));
    assert_ok(plb_game_set_comment(self->game, event->move->node, PLB_COMMENT_AFTER, "seen", NULL));

    assert_int_equal(plb_game_play_text(self->game, PLB_NO_COLOR, "e5", NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_undo(self->game, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_resign(self->game, PLB_WHITE, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_delete(self->game, event->move->node, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_restore(self->game, game, NULL), PLB_ERR_STATE);
    assert_int_equal(plb_game_tick(self->game, 1, NULL), PLB_ERR_STATE);
}

static void a_listener_may_change_the_listeners_but_not_the_play(void **state)
{
    (void)state;
    plb_game *game = test_game(NULL);
    meddler first = { .game = game };
    plb_buffer second = { 0 };
    plb_buffer third = { 0 };
    assert_ok(plb_game_subscribe(game, meddle, &first, &first.own, NULL));
    assert_ok(plb_game_subscribe(game, write_down, &second, &first.next, NULL));
    assert_ok(plb_game_subscribe(game, write_down, &third, NULL, NULL));
    plb_node e4 = test_play(game, "e4");
    test_play(game, "c5");
    assert_int_equal(first.calls, 1);
    assert_heard(&second, "");
    assert_heard(&third, "moved w e4;moved b c5;");
    assert_heard(&first.newcomer, "moved b c5;");
    assert_string_equal(plb_game_comment(game, e4, PLB_COMMENT_AFTER), "seen");
    assert_false(plb_game_unsubscribe(game, first.own));
    plb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scholars_mate_tells_its_events_in_order),
        cmocka_unit_test(offers_jumps_and_flags_are_told),
        cmocka_unit_test(a_listener_may_change_the_listeners_but_not_the_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
