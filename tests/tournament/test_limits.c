/* Each limit of docs/limits.md holds at its value, and is refused one beyond it. */
#include "base/buffer.h"
#include "support/tournament.h"

#define OPTIONS(...) (&(plb_tournament_options){ sizeof(plb_tournament_options), __VA_ARGS__ })

static plb_status try_options(const plb_tournament_options *options)
{
    plb_tournament *t;
    plb_status status = plb_tournament_new(&t, options, NULL);
    plb_tournament_free(t);
    return status;
}

static plb_status try_file(const plb_buffer *file, plb_error *error)
{
    plb_tournament *t;
    assert_false(file->failed);
    plb_status status = plb_tournament_from_trf(&t, file->data, file->length, NULL, error);
    plb_tournament_free(t);
    return status;
}

static void assert_file_past_limit(plb_buffer *file, uint64_t line, const char *words)
{
    plb_error error;
    assert_int_equal(try_file(file, &error), PLB_ERR_LIMIT);
    assert_int_equal(error.line, line);
    assert_contains(error.message, words);
    plb_buffer_free(file);
}

static void assert_own_file_is_read(const plb_tournament *t)
{
    char *text;
    assert_ok(plb_tournament_trf(t, &text, NULL));
    plb_error error;
    if (try_file(&(plb_buffer){ .data = text, .length = strlen(text) }, &error) != PLB_OK)
        fail_msg("line %d: %s", (int)error.line, error.message);
    plb_trf_free(text);
}

/* Enters players until one is refused for a limit, and gives how many were taken. */
static uint32_t fill(plb_tournament *t)
{
    uint32_t count = 0;
    plb_status status;
    while ((status = plb_tournament_add_entrant(t, NULL, &count, NULL)) == PLB_OK)
        continue;
    assert_int_equal(status, PLB_ERR_LIMIT);
    assert_int_equal(plb_tournament_entrants(t, NULL, 0), count);
    return count;
}

static void entrants_and_rounds(void **state)
{
    (void)state;
    static const struct {
        plb_tournament_system system;
        uint32_t rounds, most;
    } rows[] = {
        { PLB_SWISS, 1, 9999 },    { PLB_SWISS, 100, 9999 },     { PLB_SWISS, 200, 5000 },
        { PLB_SWISS, 999, 1001 },  { PLB_ROUND_ROBIN, 0, 1000 }, { PLB_DOUBLE_ROUND_ROBIN, 0, 500 },
        { PLB_KNOCKOUT, 0, 9999 }, { PLB_ARENA, 0, 9999 },
    };
    for (size_t i = 0; i < PLB_COUNT(rows); i++) {
        plb_tournament *t = TOURNAMENT(0, .system = rows[i].system, .rounds = rows[i].rounds,
                                       .seed_as_entered = true);
        assert_int_equal(fill(t), rows[i].most);
        assert_own_file_is_read(t);
        plb_tournament_free(t);
    }
    assert_int_equal(try_options(OPTIONS(.rounds = 1000)), PLB_ERR_LIMIT);
}

static void a_knockout_has_999_rounds_of_replays(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(2, .system = PLB_KNOCKOUT);
    plb_pairing draw = { .white = 1, .black = 2, .result = PLB_RESULT_DRAW };
    for (uint32_t round = 1; round <= 999; round++)
        assert_ok(plb_tournament_set_round(t, round, &draw, 1, NULL));
    assert_int_equal(plb_tournament_set_round(t, 1000, &draw, 1, NULL), PLB_ERR_LIMIT);
    assert_own_file_is_read(t);
    plb_tournament_free(t);
}

static void an_arena_has_500000_games(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(1000, .system = PLB_ARENA);
    static plb_pairing boards[500];
    for (uint32_t i = 0; i < PLB_COUNT(boards); i++)
        boards[i] = (plb_pairing){ 2 * i + 1, 2 * i + 2, PLB_RESULT_DRAW, 0, 0 };
    for (uint32_t round = 1; round <= 1000; round++)
        assert_ok(plb_tournament_set_round(t, round, boards, 500, NULL));
    assert_int_equal(plb_tournament_set_round(t, 1001, boards, 1, NULL), PLB_ERR_LIMIT);
    assert_ok(plb_tournament_set_round(t, 1000, boards, 499, NULL));
    assert_ok(plb_tournament_set_round(t, 1001, boards, 1, NULL));
    plb_tournament_free(t);
}

/* The cells of the first row of the crosstable, which has the headings. */
static size_t count_columns(const plb_tournament *t)
{
    static char text[1 << 15];
    plb_standings *standings;
    assert_ok(plb_tournament_standings(t, NULL, &standings, NULL));
    plb_standings_crosstable(standings, PLB_CROSSTABLE_CSV, text, sizeof text);
    plb_standings_free(standings);
    size_t count = 1;
    for (const char *at = text; *at && *at != '\n'; at++)
        count += *at == ',';
    return count;
}

static void an_arenas_file_and_crosstable_have_999_games_of_a_player(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(2, .system = PLB_ARENA);
    for (int round = 1; round <= 998; round++)
        test_record(t, "1>2");
    size_t columns = count_columns(t);
    test_record(t, "1>2");
    assert_int_equal(count_columns(t), columns + 1);
    assert_own_file_is_read(t);
    test_record(t, "1>2");
    assert_int_equal(count_columns(t), columns + 1);
    char *text;
    assert_int_equal(plb_tournament_trf(t, &text, NULL), PLB_ERR_LIMIT);
    assert_null(text);
    plb_tournament_free(t);
}

static plb_status try_entrant(const char *name, const char *title, uint32_t rating)
{
    plb_tournament *t = TOURNAMENT(1, .rounds = 1);
    plb_entrant_options entrant = { sizeof entrant, name, title, rating };
    plb_status status = plb_tournament_add_entrant(t, &entrant, NULL, NULL);
    assert_int_equal(plb_tournament_set_entrant(t, 1, &entrant, NULL), status);
    assert_own_file_is_read(t);
    plb_tournament_free(t);
    return status;
}

static void names_titles_and_ratings(void **state)
{
    (void)state;
    char name[257] = { 0 };
    memset(name, 'n', 255);
    assert_ok(try_entrant(name, "WGM", 9999));
    assert_ok(try_options(OPTIONS(.name = name, .rounds = 1)));
    name[255] = 'n';
    assert_int_equal(try_entrant(name, NULL, 0), PLB_ERR_LIMIT);
    assert_int_equal(try_options(OPTIONS(.name = name, .rounds = 1)), PLB_ERR_LIMIT);
    assert_int_equal(try_entrant("Ann", "WWGM", 0), PLB_ERR_ARGUMENT);
    assert_int_equal(try_entrant("Ann", NULL, 10000), PLB_ERR_ARGUMENT);
}

static void points_and_tiebreaks(void **state)
{
    (void)state;
    plb_tournament *t = TOURNAMENT(2, .rounds = 2, .scoring = &(plb_scoring){ 99.9, 0.1, 0, 0, 0 });
    test_record(t, "1>2");
    test_record(t, "1>2");
    assert_standings(t, "", "1:1:199.8 2:2:0");
    assert_own_file_is_read(t);
    plb_tournament_free(t);
    const plb_scoring beyond[] = { { 100, 0.5, 0, 0, 0 }, { 1, 0.5, -0.1, 0, 0 } };
    for (size_t i = 0; i < PLB_COUNT(beyond); i++)
        assert_int_equal(try_options(OPTIONS(.rounds = 1, .scoring = &beyond[i])),
                         PLB_ERR_ARGUMENT);

#define SIXTEEN "DE,WIN,WON,BPG,BWG,PS,REP,BH,BH/C1,BH/C2,BH/M1,FB,SB,SB/C1,ARO,ARO/C1"
    t = TOURNAMENT(2, .rounds = 1, .tiebreaks = SIXTEEN);
    plb_standings *standings;
    assert_ok(plb_tournament_standings(t, NULL, &standings, NULL));
    assert_string_equal(plb_standings_tiebreak(standings, 15), "ARO/C1");
    plb_standings_free(standings);
    assert_own_file_is_read(t);
    plb_tournament_free(t);
    assert_int_equal(try_options(OPTIONS(.rounds = 1, .tiebreaks = SIXTEEN ",TPR")), PLB_ERR_LIMIT);
}

static void entrants_to_keep_apart(void **state)
{
    (void)state;
    static uint32_t numbers[100000];
    for (size_t i = 0; i < PLB_COUNT(numbers); i++)
        numbers[i] = 1 + i % 2;
    plb_tournament *t = TOURNAMENT(4, .rounds = 3);
    assert_ok(plb_tournament_keep_apart(t, numbers, 99998, NULL));
    assert_int_equal(plb_tournament_keep_apart(t, numbers, 3, NULL), PLB_ERR_LIMIT);
    assert_ok(plb_tournament_keep_apart(t, numbers, 2, NULL));
    assert_own_file_is_read(t);
    plb_tournament_free(t);
}

static plb_buffer players(int count)
{
    plb_buffer file = { 0 };
    for (int number = 1; number <= count; number++)
        plb_buffer_printf(&file, "001 %4d      Ann\n", number);
    return file;
}

static void pad(plb_buffer *file, char byte, size_t count)
{
    assert_true(plb_buffer_reserve(file, count));
    memset(file->data + file->length, byte, count);
    file->length += count;
}

static void the_size_of_a_file_and_its_lines(void **state)
{
    (void)state;
    plb_buffer file = players(1);
    pad(&file, ' ', 100000);
    assert_ok(try_file(&file, NULL));
    pad(&file, ' ', 1);
    assert_file_past_limit(&file, 2, "100,000 bytes");

    file = players(1);
    pad(&file, ' ', (16 << 20) - file.length);
    for (size_t at = 50000; at < file.length; at += 50000)
        file.data[at] = '\n';
    assert_ok(try_file(&file, NULL));
    pad(&file, '\n', 1);
    assert_file_past_limit(&file, 0, "16 MiB");
}

static void the_virtual_and_special_points_of_a_file(void **state)
{
    (void)state;
    plb_buffer file = players(1);
    plb_buffer_puts(&file, "250       1.0 001 500    1 2000\n");
    assert_ok(try_file(&file, NULL));
    plb_buffer_puts(&file, "250       1.0 001 001    1    1\n");
    assert_file_past_limit(&file, 3, "virtual points");

    file = players(1);
    for (int line = 0; line < 100; line++) {
        plb_buffer_puts(&file, "299           0.5    1");
        for (int i = 0; i < 10000; i++)
            plb_buffer_add(&file, " 1", 2);
        plb_buffer_put(&file, '\n');
    }
    assert_ok(try_file(&file, NULL));
    plb_buffer_puts(&file, "299           0.5    1 1\n");
    assert_file_past_limit(&file, 102, "special points");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entrants_and_rounds),
        cmocka_unit_test(a_knockout_has_999_rounds_of_replays),
        cmocka_unit_test(an_arena_has_500000_games),
        cmocka_unit_test(an_arenas_file_and_crosstable_have_999_games_of_a_player),
        cmocka_unit_test(names_titles_and_ratings),
        cmocka_unit_test(points_and_tiebreaks),
        cmocka_unit_test(entrants_to_keep_apart),
        cmocka_unit_test(the_size_of_a_file_and_its_lines),
        cmocka_unit_test(the_virtual_and_special_points_of_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
