/* The reader as a stream: sources, splitting, limits, and running out of memory. */
#include <stdio.h>

#include "pgn/games.h"
#include "support/allocation.h"

#define GAME "[Event \"x\"]\n\n1. e4 e5 *\n\n"

enum {
    MIB = 1 << 20
};

typedef struct {
    const char *text;
    size_t left, piece;
    bool fails; /* at its end */
} source;

static bool give(void *bytes, size_t capacity, size_t *count, void *user, plb_error *error)
{
    source *from = user;
    *count = from->piece < from->left ? from->piece : from->left;
    assert_true(*count <= capacity);
    memcpy(bytes, from->text, *count);
    from->text += *count;
    from->left -= *count;
    snprintf(error->message, sizeof error->message, "the line dropped");
    return *count > 0 || !from->fails;
}

/* Gives the number of parts. A `part_size` of 0 makes none. */
static size_t assert_source_gives(source from, size_t part_size, const char *want)
{
    plb_pgn_reader *reader = NULL;
    assert_ok(plb_pgn_reader_new(&reader, give, &from, NULL, NULL));
    plb_buffer log = { 0 };
    size_t parts = 0;
    for (bool more = true; more;) {
        plb_pgn_reader *part = NULL;
        assert_ok(plb_pgn_split(reader, part_size, &part, NULL));
        parts += part != NULL;
        while (part && note_game(part, false, &log))
            continue;
        more = part || note_game(reader, false, &log);
        plb_pgn_reader_free(part);
    }
    assert_string_equal(plb_buffer_text(&log), want);
    plb_buffer_free(&log);
    plb_pgn_reader_free(reader);
    return parts;
}

static void pieces_and_parts_give_the_same_games(void **state)
{
    (void)state;
    static const char round[] = "[Event \"a\"]\r\n\r\n1. e4 {looks like\r\na cut 1-0\r\n"
                                "[Event \"b\"]\r\nbut is not} e5 *\r\n"
                                "[Event \"c\"]\r\n; 1-0\r\n[Site \"{\"]\r\n1. e4 \xe9 *\r\n"
                                "[Event \"d\"]\r\n%x\r\n[Site \"e\"]\r\n1. d4 {} *\r\n";
    plb_buffer text = { 0 };
    plb_buffer want = { 0 };
    for (int i = 0; i < 500; i++) {
        plb_buffer_puts(&text, round);
        plb_buffer_printf(&want, "%s2 syntax@%d:7 1", i ? " " : "", 14 * i + 10);
    }
    static const size_t sizes[][2] = { { 1, 0 },     { 7, 30 },      { 511, 100 },
                                       { 999, 333 }, { 4096, 5000 }, { 65536, 70000 } };
    for (size_t i = 0; i < PLB_COUNT(sizes); i++) {
        source from = { text.data, text.length, sizes[i][0], false };
        size_t parts = assert_source_gives(from, sizes[i][1], want.data);
        if (sizes[i][1] >= 333)
            assert_in_range(parts, text.length / sizes[i][1] / 2, 1000);
    }
    plb_buffer_free(&text);
    plb_buffer_free(&want);
}

static void a_failing_source_loses_only_the_unfinished_game(void **state)
{
    (void)state;
    static const char text[] = GAME GAME "[Event \"x\"]\n1. e4 e5";
    assert_source_gives((source){ text, strlen(text), 5, true }, 0, "2 2 io@10:9");
    assert_source_gives((source){ text, strlen(text), 5, true }, 99, "2 2 io@10:9");
    assert_source_gives((source){ GAME, strlen(GAME), 5, true }, 0, "2 io@5:1");
}

static void assert_repeated(const char *head, const char *middle, size_t times, const char *tail,
                            const char *want)
{
    plb_buffer text = { 0 };
    plb_buffer_puts(&text, head);
    repeat(&text, middle, times);
    plb_buffer_puts(&text, tail);
    assert_true(finds(text.data, NULL, want));
    plb_buffer_free(&text);
}

static void a_game_may_have_4_mib(void **state)
{
    (void)state;
    size_t fitting = 4 * MIB - strlen("1. e4 {} *");
    assert_repeated("1. e4 {", "x", fitting, "} *\n" GAME, "1 2");
    assert_repeated("1. e4 {", "x", fitting + 1, "} *\n" GAME, "limit@1:1 2");
    assert_repeated("1. e4 {\n" GAME, "x", 5 * MIB, "\n" GAME "{}", "limit@1:7 2 limit@6:1 2");
    assert_repeated(GAME, "\n", 5 * MIB, GAME, "2 2");
}

static void nesting_tags_and_glyphs_have_limits(void **state)
{
    (void)state;
    plb_buffer closing = { 0 };
    repeat(&closing, ")", 256);
    plb_buffer_puts(&closing, " *\n" GAME);
    assert_repeated("e4", "(e4", 256, closing.data, "1 2");
    assert_repeated("e4", "(e4", 257, closing.data, "limit@1:771 2");
    plb_buffer_free(&closing);
    assert_repeated("", "[A \"b\"]\n", 1000, "*\n" GAME, "0 2");
    assert_repeated("", "[A \"b\"]\n", 1001, "*\n" GAME, "limit@1001:1 2");
    assert_repeated("e4", " $1", 32, " *", "1");
    assert_repeated("e4", " $1", 33, " *", "limit@1:100");

    plb_pgn_options options = { .size = sizeof options, .max_game_size = 30, .max_depth = 1 };
    assert_true(finds("e4 (d4) *\ne4 (d4 (c4)) *\n" GAME, &options, "1 limit@2:8 2"));
    assert_true(finds("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O *\n" GAME, &options, "limit@1:1 2"));
}

/* Runs one call with each of its allocations failing in turn, until it succeeds. */
#define UNTIL_MEMORY_LASTS(call)                                       \
    for (long n = 0;; n++) {                                           \
        test_fail_allocation(n);                                       \
        plb_status status = (call);                                    \
        bool failed = test_allocation_failed();                        \
        assert_int_equal(status, failed ? PLB_ERR_NO_MEMORY : PLB_OK); \
        if (!failed)                                                   \
            break;                                                     \
    }

#define ANNOTATED                                                                       \
    "[Event \"x\"]\n[FEN \"k7/8/8/8/8/8/8/K6R w\"]\n{a} 1. Rh8+ $1 {b [%clk 0:00:01]} " \
    "({c} 1. Rh7 (1. Rh6)) Kb7 1-0\n"

static void assert_annotated(plb_game *game)
{
    char text[512];
    assert_non_null(game);
    plb_game_pgn(game, text, sizeof text);
    assert_contains(text, "{a} 1. Rh8+ $1 {b [%clk 0:00:01]} ({c} 1. Rh7) (1. Rh6) 1... Kb7 1-0");
    plb_game_free(game);
}

static void running_out_of_memory_loses_nothing(void **state)
{
    (void)state;
    plb_game *game = NULL;
    UNTIL_MEMORY_LASTS(plb_game_from_pgn(&game, ANNOTATED, strlen(ANNOTATED), NULL, NULL))
    assert_annotated(game);

    source from = { ANNOTATED ANNOTATED, 2 * strlen(ANNOTATED), 9, false };
    plb_pgn_reader *readers[2] = { NULL, NULL };
    UNTIL_MEMORY_LASTS(plb_pgn_reader_new(&readers[1], give, &from, NULL, NULL))
    UNTIL_MEMORY_LASTS(plb_pgn_split(readers[1], 1000, &readers[0], NULL))
    for (int i = 0; i < 2; i++) {
        UNTIL_MEMORY_LASTS(plb_pgn_read(readers[i], &game, NULL))
        assert_annotated(game);
        assert_ok(plb_pgn_read(readers[i], &game, NULL));
        assert_null(game);
        plb_pgn_reader_free(readers[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_and_parts_give_the_same_games),
        cmocka_unit_test(a_failing_source_loses_only_the_unfinished_game),
        cmocka_unit_test(a_game_may_have_4_mib),
        cmocka_unit_test(nesting_tags_and_glyphs_have_limits),
        cmocka_unit_test(running_out_of_memory_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
