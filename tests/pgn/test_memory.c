/* Whichever allocation fails, reading again gives the same games, warnings and errors. */
#include "support/story.h"

#define PLAIN "[Event \"x\"]\n\n1. e4 e5 *\n\n"

enum {
    PAST_A_PIECE = 300 * 1024 /* enough to make the reader's window grow */
};

typedef enum {
    READING,
    CHECKING,
    SPLITTING,
    STREAMING,
    WAYS
} way;

typedef struct {
    const char *bytes;
    size_t count;
    plb_pgn_options options;
    way how;
} file;

static bool give(void *bytes, size_t capacity, size_t *count, void *user, plb_error *error)
{
    (void)error;
    file *rest = user;
    *count = rest->count < capacity ? rest->count : capacity;
    memcpy(bytes, rest->bytes, *count);
    rest->bytes += *count;
    rest->count -= *count;
    return true;
}

static void note(const plb_error *error, plb_buffer *seen)
{
    if (error->message[0])
        plb_buffer_printf(seen, "<%d:%d %s>", (int)error->line, (int)error->column, error->message);
}

static void stream_moves(plb_pgn_reader *reader, plb_buffer *seen)
{
    const plb_pgn_summary *summary;
    plb_error error;
    while (test_ran_out(plb_pgn_read_moves(reader, &summary, &error)))
        continue;
    note(&error, seen);
    if (!summary)
        return;
    char text[1024];
    size_t length;
    assert_ok_in_the_end(plb_pgn_export(reader, NULL, text, sizeof text, &length, NULL));
    plb_buffer_printf(seen, "<game>%zu %s", length, text);
    for (const plb_pgn_move *move; (move = plb_pgn_next_move(reader));)
        plb_buffer_printf(seen, "%zu %.9s ", move->nag_count, move->comment ? move->comment : "");
}

static bool stream_game(plb_pgn_reader *reader, plb_buffer *seen)
{
    const plb_pgn_header *header;
    plb_error error;
    plb_status status;
    while (test_ran_out(status = plb_pgn_read_header(reader, &header, &error)))
        continue;
    note(&error, seen);
    if (!header)
        return status != PLB_OK;
    plb_buffer_printf(seen, "%zu tags at %d", header->tag_count, (int)header->offset);
    stream_moves(reader, seen);
    return true;
}

/* False at the end. */
static bool take_game(plb_pgn_reader *reader, way how, plb_buffer *seen)
{
    if (how == STREAMING)
        return stream_game(reader, seen);
    plb_game *game = NULL;
    const plb_pgn_summary *summary = NULL;
    plb_error error;
    plb_status status;
    do
        status = how == CHECKING ? plb_pgn_check(reader, &summary, &error)
                                 : plb_pgn_read(reader, &game, &error);
    while (test_ran_out(status));
    note(&error, seen);
    if (summary || game)
        plb_buffer_puts(seen, "<game>");
    if (summary)
        plb_buffer_printf(seen, "%zu %s", summary->plies, summary->result);
    if (game) {
        char text[1024];
        size_t length = plb_game_pgn(game, text, sizeof text);
        plb_buffer_printf(seen, "%zu %s", length, text);
    }
    bool more = game || summary || status != PLB_OK;
    plb_game_free(game);
    return more;
}

static void read_all(const void *given, plb_buffer *seen)
{
    file rest = *(const file *)given;
    plb_pgn_reader *reader = NULL;
    assert_ok_in_the_end(plb_pgn_reader_new(&reader, give, &rest, &rest.options, NULL));
    do {
        plb_pgn_reader *part = NULL;
        if (rest.how == SPLITTING)
            assert_ok_in_the_end(plb_pgn_split(reader, 200, &part, NULL));
        while (part && take_game(part, READING, seen))
            continue;
        plb_pgn_reader_free(part);
    } while (take_game(reader, rest.how, seen));
    plb_pgn_reader_free(reader);
}

static void try_file(file given, const char *expected)
{
    given.options.size = sizeof given.options;
    given.count = given.count ? given.count : strlen(given.bytes);
    for (given.how = 0; given.how < WAYS; given.how++)
        test_each_allocation(read_all, &given, expected);
}

static void notes_in_every_place(void **state)
{
    (void)state;
    try_file((file){ .bytes = "[White \"Zo\xeb\"]\n{a} 1. e4! ;b\n;c\n({d} 1. d4 $2 {e} (1. c4 {f})"
                              " {g}) e5 {[%clk 0:01:00]} 2. Nf3?! {h} 1-0\n" PLAIN PLAIN },
             "<game>");
    try_file((file){ .bytes = "1. e4!? *" }, "<game>");
    try_file((file){ .bytes = "\xff\xfe"
                              "e\0"
                              "4\0 \0*\0",
                     .count = 10 },
             "<game>");
}

static void tags_that_set_a_game_up(void **state)
{
    (void)state;
    try_file((file){ .bytes = "[Variant \"Atomic\"]\n1. e4 *\n" PLAIN }, "<game>");
    try_file((file){ .bytes = "[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"]\n1. Rh8 *\n" }, "<game>");
    try_file((file){ .bytes = "[Variant \"Shogi\"]\n1. e4 *\n" PLAIN }, "unknown variant");
}

static void faults_are_neither_lost_nor_repeated(void **state)
{
    (void)state;
    try_file((file){ .bytes = "From a friend:\n\n" PLAIN "[A \"b\"]\n1. e4 (1. e5) *\n" PLAIN
                              "[A \"b\"]\n1. e4 {never closed\n\n" PLAIN },
             "<8:");
}

static void results_that_are_searched(void **state)
{
    (void)state;
    try_file((file){ .bytes = "1. e4 e5 1-0\n[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"]\n0-1\n",
                     .options.check_results = true },
             "Black can no longer mate");
}

static void try_long(const char *head, char filler, const char *tail, size_t limit,
                     const char *expected)
{
    plb_buffer text = { 0 };
    plb_buffer_puts(&text, head);
    for (int i = 0; i < PAST_A_PIECE; i++)
        plb_buffer_put(&text, filler);
    plb_buffer_puts(&text, tail);
    try_file((file){ .bytes = text.data, .options.max_game_size = limit }, expected);
    plb_buffer_free(&text);
}

static void text_that_outgrows_the_window(void **state)
{
    (void)state;
    try_long(PLAIN "1. e4 {", 'x', "} *\n" PLAIN, 0, "<game>");
    try_long(PLAIN "1. e4 {", 'x', "} *\n" PLAIN, 1000, "no closing }");
    try_long(PLAIN "1. e4 ;", 'x', "\n*\n" PLAIN, 1000, "longer than 1000");
    try_long(PLAIN "%", 'x', " 1. d4\n" PLAIN, 0, "<game>");
    try_long(PLAIN, '\n', PLAIN, 0, "<game>");
}

static void read_one(const void *given, plb_buffer *seen)
{
    plb_game *game = NULL;
    plb_error error;
    while (test_ran_out(plb_game_from_pgn(&game, given, strlen(given), NULL, &error)))
        assert_null(game);
    plb_buffer_puts(seen, error.message);
    plb_game_free(game);
}

static void a_second_game_is_not_overlooked(void **state)
{
    (void)state;
    test_each_allocation(read_one, PLAIN "1. d4 (1. c4 (1. b4)) *", "more than one game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_in_every_place),
        cmocka_unit_test(tags_that_set_a_game_up),
        cmocka_unit_test(faults_are_neither_lost_nor_repeated),
        cmocka_unit_test(results_that_are_searched),
        cmocka_unit_test(text_that_outgrows_the_window),
        cmocka_unit_test(a_second_game_is_not_overlooked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
