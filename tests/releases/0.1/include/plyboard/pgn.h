/* Reading and writing chess games as PGN.
 *
 * The reader takes PGN as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends. A
 * fault in a game is an error with its line and column. A call that succeeds may leave a warning
 * in `error`: its code is PLB_OK and its message is not empty. */
#ifndef PLYBOARD_PGN_H
#define PLYBOARD_PGN_H

#include <plyboard/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    size_t size;
    size_t max_game_size;   /* bytes of UTF-8; 0: 4 MiB */
    size_t max_depth;       /* variations within variations; 0: 256 */
    const plb_rules *rules; /* for games without a Variant tag */

    /* Asked first for the rules that a Variant tag names; NULL leaves it to plb_rules_find().
     * The parts of a split reader call it from their own threads. Rules must outlive the reader. */
    const plb_rules *(*find_rules)(const char *name, void *user);
    void *user;

    /* Makes a game faulty (PLB_ERR_INVALID) if its last position rules its result out: a win for a
     * side that can no longer mate, or anything but a win for one that has mated. This takes a
     * search of mate.h for each game that is won. */
    bool check_results;
} plb_pgn_options;

/* ---- One game ---- */

/* Reads a text that holds exactly one game (else PLB_ERR_INVALID), as plb_pgn_read() does. */
PLB_API plb_status plb_game_from_pgn(plb_game **game, const void *bytes, size_t count,
                                     const plb_pgn_options *options, plb_error *error);

/* Writes a game in export format, with its tags, variations, comments, glyphs and clock readings.
 * The text ends with an empty line, so games can be joined as they are.
 *
 * The tags Result, Variant, SetUp and FEN are added or put right to match the game. Under
 * PLB_POLICY_RECORD the Result tag stands if the game has no outcome, and "*" also stands if the
 * board alone decides one. */
PLB_API size_t plb_game_pgn(const plb_game *game, char *text, size_t size);

/* ---- Many games ---- */

typedef struct plb_pgn_reader plb_pgn_reader;

/* Puts up to `capacity` bytes in `bytes` and their number in *count, which is 0 only at the end.
 * On failure it returns false, and may say why in error->message. */
typedef bool (*plb_pgn_source)(void *bytes, size_t capacity, size_t *count, void *user,
                               plb_error *error);

/* Make a reader, whose memory depends on the largest game and not on the size of the input.
 * Release it with plb_pgn_reader_free(). `bytes` must outlive it. On failure *reader is NULL. */
PLB_API plb_status plb_pgn_reader_new(plb_pgn_reader **reader, plb_pgn_source source, void *user,
                                      const plb_pgn_options *options, plb_error *error);
PLB_API plb_status plb_pgn_reader_from_memory(plb_pgn_reader **reader, const void *bytes,
                                              size_t count, const plb_pgn_options *options,
                                              plb_error *error);
PLB_API void plb_pgn_reader_free(plb_pgn_reader *reader);

/* Reads the next game, which is yours to free. At the end it succeeds with *game NULL.
 *
 * The game has started, has PLB_POLICY_RECORD and no clock, and stands at the end of its main
 * line. A result that the board does not show is recorded there with PLB_UNKNOWN_REASON.
 * [%clk] gives a move's reading, and also stays in its comment.
 *
 * On failure *game is NULL, and you may call again:
 *   PLB_ERR_NO_MEMORY  the next call tries the same game
 *   PLB_ERR_IO         the source failed; the next call finds the end
 *   any other          the game is faulty or past a limit; the next call reads the one after it
 */
PLB_API plb_status plb_pgn_read(plb_pgn_reader *reader, plb_game **game, plb_error *error);

/* Later releases add fields last. */
typedef struct {
    size_t plies;                 /* of the main line */
    const plb_position *position; /* at its end */
    const char *result;           /* "1-0", "0-1", "1/2-1/2" or "*" */
} plb_pgn_summary;

/* As plb_pgn_read(), with the same checks and errors, but several times faster as it builds no
 * game. The summary lasts until the next call on this reader. */
PLB_API plb_status plb_pgn_check(plb_pgn_reader *reader, const plb_pgn_summary **summary,
                                 plb_error *error);

/* Moves the next games, at most `size` bytes of them, to a reader of their own, which another
 * thread may use and which you must free. They read there as they would have here, with the same
 * lines in errors. *part is NULL if no cut is certain within that size, as near the end or in a
 * very long game: read one game from `reader` itself, and try again. */
PLB_API plb_status plb_pgn_split(plb_pgn_reader *reader, size_t size, plb_pgn_reader **part,
                                 plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
