/* What the fuzz targets of matches share. An input is lines: a game's name, its options, and then
 * actions or events. */
#ifndef PLB_FUZZ_MATCH_MATCH_FUZZ_H
#define PLB_FUZZ_MATCH_MATCH_FUZZ_H

#include <plyboard/plyboard.h>
#include <string.h>

#include "base/buffer.h"
#include "fuzz.h"

static inline void require_json(const char *text, size_t length)
{
    plb_json value;
    REQUIRE(strlen(text) == length && plb_json_parse(&value, text, length, NULL) == PLB_OK);
}

/* The full view, to free(). */
static inline char *view_of(const plb_match *match, int64_t now)
{
    size_t length = plb_match_view(match, PLB_VIEW_FULL, now, NULL, 0);
    char *text = malloc(length + 1);
    REQUIRE(text);
    plb_match_view(match, PLB_VIEW_FULL, now, text, length + 1);
    require_json(text, length);
    return text;
}

static inline void require_view(const plb_match *match, int64_t now, char *expected)
{
    char *view = view_of(match, now);
    REQUIRE(strcmp(view, expected) == 0);
    free(view);
    free(expected);
}

static inline plb_match *from_stored_options(const plb_match *match)
{
    size_t length = plb_match_options(match, NULL, 0);
    char *options = malloc(length + 1);
    REQUIRE(options);
    plb_match_options(match, options, length + 1);
    plb_match *twin = NULL;
    REQUIRE(plb_match_new(&twin, plb_match_game_of(match), options, 1, NULL) == PLB_OK);
    free(options);
    return twin;
}

/* If the first two lines make a match, calls `run` with it and the rest, for strsep(). */
static inline void with_match(const uint8_t *data, size_t size, void (*run)(plb_match *, char *))
{
    char *text = plb_text_copy((const char *)data, size), *rest = text;
    REQUIRE(text);
    const plb_match_game *game = plb_match_game_find(strsep(&rest, "\n"));
    plb_match *match = NULL;
    if (plb_match_new(&match, game, strsep(&rest, "\n"), 0, NULL) == PLB_OK)
        run(match, rest);
    plb_match_free(match);
    free(text);
}

#endif
