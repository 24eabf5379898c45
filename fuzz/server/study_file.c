/* Any bytes as a study's PGN, and as puzzles. Each chapter must be one game that reads as itself.
 */
#include <string.h>

#include "base/utf8.h"
#include "fuzz.h"
#include "server/studies/source.h"

static void check_chapter(const store_chapter *chapter)
{
    REQUIRE(plb_utf8_valid(chapter->name, strlen(chapter->name)));
    REQUIRE(plb_utf8_valid(chapter->pgn, strlen(chapter->pgn)));
    REQUIRE(strlen(chapter->pgn) <= (size_t)chapter->bytes + CHAPTER_NAMING_BYTES);
    study_source again = { 0 };
    study_file file = { .bytes = chapter->pgn, .length = strlen(chapter->pgn) };
    REQUIRE(!source_read(&again, &file).kind && again.chapters.count == 1);
    REQUIRE(again.chapters.items->plies == chapter->plies);
    REQUIRE(strcmp(again.chapters.items->fen, chapter->fen) == 0);
    source_free(&again);
}

static void check(const uint8_t *data, size_t size, const puzzle_filter *puzzles)
{
    study_source source = { 0 };
    study_file file = {
        .bytes = (const char *)data, .length = size, .skip_faulty = true, .puzzles = puzzles
    };
    refusal refused = source_read(&source, &file);
    REQUIRE(refused.kind ? *refused.message != '\0' : source.chapters.count > 0);
    for (size_t i = 0; i < source.chapters.count; i++)
        check_chapter(&source.chapters.items[i]);
    source_free(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check(data, size, NULL);
    check(data, size, &(puzzle_filter){ .count = 20 });
    check(data, size,
          &(puzzle_filter){ .themes = "fork", .max_rating = 1500, .count = 2, .truncated = true });
    return 0;
}
