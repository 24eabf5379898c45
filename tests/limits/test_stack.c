/* The stack that docs/limits.md says is enough. The stack is filled with a pattern before the
 * work runs, and what is left of the pattern shows how deep it went. */
#include <stdio.h>

#include "support/chess.h"
#include "support/game.h"

#ifndef __has_feature
#define __has_feature(name) 0 /* NOLINT(bugprone-reserved-identifier) */
#endif
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__ || \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED true
#else
#define SANITIZED false
#endif

#ifdef __OPTIMIZE__
#define FACTOR 1
#else
#define FACTOR 4
#endif

#define WALL "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"

enum {
    KIB = 1024,
    ROOM = 1024 * KIB,
    PATTERN = 0xA5
};

typedef struct task {
    plb_status (*run)(struct task *self);
    plb_game *game;
    plb_player *engine;
    plb_search search;
    plb_line best;
} task;

/* Gives how much of the stack below the caller has lost the pattern, and fills it again. */
static PLB_NOINLINE size_t refill_stack(void)
{
    unsigned char stack[ROOM];
    __asm__ volatile("" : "=m"(stack)); /* earlier calls have written it */
    size_t untouched = 0;
    while (untouched < ROOM && stack[untouched] == PATTERN)
        untouched++;
    memset(stack, PATTERN, ROOM);
    __asm__ volatile("" : : "m"(stack)); /* the next call will read it */
    return ROOM - untouched;
}

static size_t stack_used(task *work)
{
    refill_stack();
    plb_status status = work->run(work);
    size_t used = refill_stack();
    assert_ok(status);
    return used;
}

static plb_status choose(task *self)
{
    return plb_player_choose(self->engine, self->game, &self->search, &self->best, NULL);
}

static plb_line search_in_128_kib(const char *variant, const char *fen, uint64_t nodes)
{
    plb_position start = test_position(variant, fen, NULL);
    task work = { .run = choose,
                  .game = TEST_GAME(.position = &start, .material_only = true),
                  .search = { .size = sizeof work.search, .nodes = nodes } };
    assert_ok(plb_engine_new(&work.engine, NULL, NULL));
    assert_in_range(stack_used(&work), KIB, 128 * KIB * FACTOR);
    plb_player_free(work.engine);
    plb_game_free(work.game);
    return work.best;
}

/* Behind a wall of pawns the kings have so few moves that searches go deep. */
static void a_deep_search_needs_no_more_than_128_kib(void **state)
{
    (void)state;
    assert_int_equal(search_in_128_kib(NULL, WALL, 0).depth, 80);
    search_in_128_kib(NULL, "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 w", 500000);
}

static void nor_does_a_search_under_any_rules(void **state)
{
    (void)state;
    for (size_t i = 0; plb_rules_at(i); i++)
        search_in_128_kib(plb_rules_name(plb_rules_at(i)), NULL, 20000);
}

static plb_status resign(task *self)
{
    return plb_game_resign(self->game, PLB_BLACK, NULL);
}

static plb_status let_the_flag_fall(task *self)
{
    return plb_game_tick(self->game, 60000, NULL);
}

static void judging_a_loss_needs_no_more_than_110_kib(void **state)
{
    (void)state;
    static const char *const fens[] = {
        "4k3/8/8/8/8/8/P7/4K3 b",              /* too many positions to visit */
        "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 b", /* a wall that may yet close */
    };
    for (size_t i = 0; i < 2 * PLB_COUNT(fens); i++) {
        task work = { .run = i % 2 ? resign : let_the_flag_fall,
                      .game = TEST_GAME(.fen = fens[i / 2], .clock = "60") };
        assert_in_range(stack_used(&work), KIB, 110 * KIB * FACTOR);
        assert_int_equal(plb_game_outcome(work.game).reason, i % 2 ? PLB_RESIGNATION : PLB_TIMEOUT);
        plb_game_free(work.game);
    }
}

int main(void)
{
    if (SANITIZED) {
        puts("skipped: a sanitizer takes stack of its own");
        return 77;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deep_search_needs_no_more_than_128_kib),
        cmocka_unit_test(nor_does_a_search_under_any_rules),
        cmocka_unit_test(judging_a_loss_needs_no_more_than_110_kib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
