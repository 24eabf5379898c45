/* Any bytes as PGN. Checking, reading, streaming, skipping, reading in small pieces and reading
 * split parts must all find the same, and each game must come back whole from the text that is
 * written for it. */
#include <plyboard/plyboard.h>
#include <string.h>

#include "base/buffer.h"
#include "base/utf8.h"
#include "fuzz.h"

static char *written(const plb_game *game)
{
    size_t size = plb_game_pgn(game, NULL, 0) + 1;
    char *text = malloc(size);
    REQUIRE(text && plb_game_pgn(game, text, size) == size - 1);
    REQUIRE(strlen(text) == size - 1 && plb_utf8_valid(text, size - 1));
    return text;
}

/* Writing may change spaces, line ends and control characters, and nothing else. */
static const char *skip_unseen(const char *text)
{
    while (*text && ((unsigned char)*text <= ' ' || *text == 0x7f))
        text++;
    return text;
}

static void require_same_words(const char *a, const char *b)
{
    a = skip_unseen(a ? a : "");
    b = skip_unseen(b ? b : "");
    for (; *a && *a == *b; a = skip_unseen(a + 1), b = skip_unseen(b + 1))
        continue;
    REQUIRE(*a == *b);
}

static plb_node next_node(const plb_game *game, plb_node node)
{
    if (plb_game_child(game, node) != PLB_NO_NODE)
        return plb_game_child(game, node);
    while (node != PLB_NO_NODE && plb_game_sibling(game, node) == PLB_NO_NODE)
        node = plb_game_parent(game, node);
    return plb_game_sibling(game, node);
}

static void require_same_tree(const plb_game *a, const plb_game *b)
{
    plb_node x = PLB_ROOT;
    plb_node y = PLB_ROOT;
    for (; x != PLB_NO_NODE && y != PLB_NO_NODE; x = next_node(a, x), y = next_node(b, y)) {
        REQUIRE(plb_game_ply(a, x) == plb_game_ply(b, y));
        REQUIRE(plb_game_move_at(a, x) == plb_game_move_at(b, y));
        REQUIRE(plb_game_reading(a, x) < 0 || plb_game_reading(a, x) == plb_game_reading(b, y));
        uint8_t glyphs[2][32] = { { 0 } };
        REQUIRE(plb_game_nags(a, x, glyphs[0], 32) == plb_game_nags(b, y, glyphs[1], 32));
        REQUIRE(memcmp(glyphs[0], glyphs[1], sizeof glyphs[0]) == 0);
        for (plb_comment_place place = PLB_COMMENT_AFTER; place <= PLB_COMMENT_BEFORE; place++)
            require_same_words(plb_game_comment(a, x, place), plb_game_comment(b, y, place));
    }
    REQUIRE(x == y);
}

static void require_round_trip(const plb_game *game)
{
    char *text = written(game);
    plb_game *again = NULL;
    REQUIRE(plb_game_from_pgn(&again, text, strlen(text), NULL, NULL) == PLB_OK);
    require_same_tree(game, again);
    REQUIRE(plb_position_same(plb_game_position(game), plb_game_position(again)));
    REQUIRE(plb_game_result(game).winner == plb_game_result(again).winner);
    static const char *const tags[] = { "Event", "White", "Annotator" };
    for (size_t i = 0; i < PLB_COUNT(tags); i++) {
        if (plb_game_tag(game, tags[i]))
            require_same_words(plb_game_tag(game, tags[i]), plb_game_tag(again, tags[i]));
    }
    char *second = written(again);
    REQUIRE(strcmp(text, second) == 0);
    free(second);
    plb_game_free(again);
    free(text);
}

static void note_game(plb_buffer *log, size_t plies, const plb_position *position)
{
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    plb_buffer_printf(log, "%zu %s\n", plies, fen);
}

/* Notes what the next game gives. False at the end. */
static bool note_next(plb_pgn_reader *reader, bool building, plb_buffer *log)
{
    plb_game *game = NULL;
    const plb_pgn_summary *summary = NULL;
    plb_error error;
    plb_status status =
        building ? plb_pgn_read(reader, &game, &error) : plb_pgn_check(reader, &summary, &error);
    if (status != PLB_OK) {
        REQUIRE(error.code == status && error.line > 0 && error.column > 0);
        plb_buffer_printf(log, "%d %lu:%lu %s\n", status, (unsigned long)error.line,
                          (unsigned long)error.column, error.message);
    } else if (summary) {
        note_game(log, summary->plies, summary->position);
    } else if (game) {
        note_game(log, plb_game_ply(game, plb_game_current(game)), plb_game_position(game));
        require_round_trip(game);
    }
    bool more = status != PLB_OK || summary || game;
    plb_game_free(game);
    return more;
}

/* `part_size` is 0 for no splitting. */
static void note_all(plb_pgn_reader *reader, bool building, size_t part_size, plb_buffer *log)
{
    for (bool more = true; more;) {
        plb_pgn_reader *part = NULL;
        REQUIRE(part_size == 0 || plb_pgn_split(reader, part_size, &part, NULL) == PLB_OK);
        while (part && note_next(part, building, log))
            continue;
        more = part || note_next(reader, building, log);
        plb_pgn_reader_free(part);
    }
    plb_pgn_reader_free(reader);
}

static void require_same_text(const char *a, const char *b)
{
    REQUIRE(a && b ? strcmp(a, b) == 0 : a == b);
}

/* The streamed game must be the tree's main line, and be written as the tree is. */
static void require_same_stream(plb_pgn_reader *reader, const plb_pgn_summary *summary,
                                const plb_game *game)
{
    require_same_text(summary->comment, plb_game_comment(game, PLB_ROOT, PLB_COMMENT_AFTER));
    plb_node node = PLB_ROOT;
    for (const plb_pgn_move *move; (move = plb_pgn_next_move(reader));) {
        node = plb_game_child(game, node);
        REQUIRE(move->move == plb_game_move_at(game, node));
        REQUIRE(move->reading == plb_game_reading(game, node));
        require_same_text(move->comment, plb_game_comment(game, node, PLB_COMMENT_AFTER));
        require_same_text(move->comment_before, plb_game_comment(game, node, PLB_COMMENT_BEFORE));
    }
    REQUIRE(node == plb_game_main_end(game));
    plb_pgn_export_options options = { sizeof options, .no_variations = summary->plies % 2 };
    static char texts[2][1 << 16];
    size_t lengths[2];
    REQUIRE(!plb_pgn_export(reader, &options, texts[0], sizeof texts[0], &lengths[0], NULL));
    REQUIRE(!plb_game_export(game, &options, texts[1], sizeof texts[1], &lengths[1], NULL));
    REQUIRE(lengths[0] == lengths[1] && strcmp(texts[0], texts[1]) == 0);
}

/* The bindings and the server keep a game's text, and read it again later. */
static void require_same_alone(const plb_pgn_summary *summary, const plb_pgn_options *options,
                               const plb_game *game)
{
    /* Alone, it might pass for prose, or for UTF-16. */
    if (summary->plies == 0 || memchr(summary->text, '\0', summary->length))
        return;
    plb_buffer text = { 0 };
    plb_buffer_append(&text, summary->text, summary->length);
    plb_buffer_puts(&text, summary->has_result ? "" : "\n*");
    plb_pgn_options roomy = *options;
    roomy.max_game_size = 0;
    plb_game *alone = NULL;
    REQUIRE(plb_game_from_pgn(&alone, text.data, text.length, &roomy, NULL) == PLB_OK);
    plb_buffer_free(&text);
    require_same_tree(game, alone);
    REQUIRE(plb_game_result(game).winner == plb_game_result(alone).winner);
    plb_game_free(alone);
}

/* Three readers go side by side: one builds, one streams, and one only skips. */
static void require_same_games(const uint8_t *data, size_t size, const plb_pgn_options *options)
{
    plb_pgn_reader *readers[3];
    for (size_t i = 0; i < PLB_COUNT(readers); i++)
        REQUIRE(plb_pgn_reader_from_memory(&readers[i], data, size, options, NULL) == PLB_OK);
    for (bool more = true; more;) {
        plb_game *game = NULL;
        const plb_pgn_header *header = NULL;
        const plb_pgn_header *skipped = NULL;
        const plb_pgn_summary *summary = NULL;
        plb_status built = plb_pgn_read(readers[0], &game, NULL);
        plb_status status = plb_pgn_read_header(readers[1], &header, NULL);
        REQUIRE(plb_pgn_read_header(readers[2], &skipped, NULL) == status && !header == !skipped);
        if (header) {
            REQUIRE(header->offset == skipped->offset && header->offset < size);
            status = plb_pgn_read_moves(readers[1], &summary, NULL);
        }
        REQUIRE(status == built && !summary == !game);
        if (summary) {
            require_same_alone(summary, options, game);
            require_same_stream(readers[1], summary, game);
        }
        more = game || built != PLB_OK;
        plb_game_free(game);
    }
    for (size_t i = 0; i < PLB_COUNT(readers); i++)
        plb_pgn_reader_free(readers[i]);
}

typedef struct {
    const uint8_t *data;
    size_t left;
} trickle;

static bool give_few_bytes(void *bytes, size_t capacity, size_t *count, void *user,
                           plb_error *error)
{
    (void)error;
    trickle *source = user;
    *count = source->left < 7 || capacity < 7 ? source->left > 0 : source->left % 7 + 1;
    memcpy(bytes, source->data, *count);
    source->data += *count;
    source->left -= *count;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Some inputs meet low limits, which small inputs would never reach. */
    plb_pgn_options options = { .size = sizeof options };
    if (size % 4 == 3) {
        options.max_game_size = 40 + size % 200;
        options.max_depth = 2;
    }
    if (size % 16 == 5)
        options.piece_letters = size % 32 == 5 ? "russian" : "dutch";
    require_same_games(data, size, &options);
    plb_buffer logs[3] = { { 0 } };
    plb_pgn_reader *reader = NULL;
    for (int building = 0; building < 2; building++) {
        REQUIRE(plb_pgn_reader_from_memory(&reader, data, size, &options, NULL) == PLB_OK);
        note_all(reader, building, 0, &logs[building]);
    }
    trickle source = { data, size };
    REQUIRE(plb_pgn_reader_new(&reader, give_few_bytes, &source, &options, NULL) == PLB_OK);
    note_all(reader, false, 16 + size * 7 % 400, &logs[2]);

    REQUIRE(strcmp(plb_buffer_text(&logs[0]), plb_buffer_text(&logs[1])) == 0);
    REQUIRE(strcmp(plb_buffer_text(&logs[0]), plb_buffer_text(&logs[2])) == 0);
    for (size_t i = 0; i < PLB_COUNT(logs); i++)
        plb_buffer_free(&logs[i]);
    return 0;
}
