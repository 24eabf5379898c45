/* Reading and writing chess games as PGN.
 *
 * The reader takes PGN as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends. A
 * fault in a game is an error with its line and column. A call that succeeds may leave a warning
 * in `error`: its code is PLB_OK and its message is not empty. */
#ifndef PLYBOARD_PGN_H
#define PLYBOARD_PGN_H

#include <plyboard/annotation.h>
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

    /* The letters of pieces in moves, if they are not English: a language ("dutch" or "nl"), or the
     * letters of king, queen, rook, bishop and knight ("KDTLP", "Кр Ф Л С К"). */
    const char *piece_letters;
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

typedef struct {
    size_t size;
    bool no_tags;
    bool no_comments; /* clock readings and evaluations go with them */
    bool no_variations;
    bool no_glyphs;
    size_t line_width; /* of movetext, in bytes; 0: 79; SIZE_MAX: no wrapping */
} plb_pgn_export_options;

/* As plb_game_pgn(), with options. *length gets the length of the whole text. */
PLB_API plb_status plb_game_export(const plb_game *game, const plb_pgn_export_options *options,
                                   char *text, size_t size, size_t *length, plb_error *error);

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
    const plb_position *start;

    /* The game as it was written, in UTF-8 with LF line ends. No NUL follows it. */
    const char *text;
    size_t length;
    /* The text has one after the moves. If not, add one on a line of its own before you join games
     * or read the text again. */
    bool has_result;

    /* Only plb_pgn_read_moves() sets these. */
    const plb_move *moves; /* of the main line */
    const char *comment;   /* on the game as a whole, or NULL */
} plb_pgn_summary;

/* As plb_pgn_read(), with the same checks and errors, but several times faster as it builds no
 * game. The summary lasts until the next call on this reader. */
PLB_API plb_status plb_pgn_check(plb_pgn_reader *reader, const plb_pgn_summary **summary,
                                 plb_error *error);

/* The line in which the reader first took a byte for Windows-1252 because it was not UTF-8, or 0 if
 * it has not. If the text is in some other encoding, convert it before the reader gets it. */
PLB_API uint64_t plb_pgn_fallback_line(const plb_pgn_reader *reader);

/* Moves the next games, at most `size` bytes of them, to a reader of their own, which another
 * thread may use and which you must free. They read there as they would have here, with the same
 * lines in errors. *part is NULL if no cut is certain within that size, as near the end or in a
 * very long game: read one game from `reader` itself, and try again. */
PLB_API plb_status plb_pgn_split(plb_pgn_reader *reader, size_t size, plb_pgn_reader **part,
                                 plb_error *error);

/* ---- Streaming ----
 *
 * Read a game's header, and then decide: skip the game, check it, read its moves, or build it.
 * After plb_pgn_read_header(), the next plb_pgn_check() or plb_pgn_read() takes that same game.
 * Streaming builds no tree, and allocates only when a game is larger than any before it.
 * Each function fails, and may be called again, as plb_pgn_read() does. */

typedef struct {
    const char *name, *value;
} plb_pgn_tag;

/* Later releases add fields last. */
typedef struct {
    const plb_pgn_tag *tags; /* as they were written, in order */
    size_t tag_count;
    uint64_t offset; /* of the game's first byte in the input, before any decoding */
} plb_pgn_header;

/* Reads the next game's tags, after skipping what is left of the last game. At the end it succeeds
 * with *header NULL. The header lasts until the next is read. A game whose tags cannot be made
 * out, or that has none, is checked at once, so this too may fail for a faulty game. */
PLB_API plb_status plb_pgn_read_header(plb_pgn_reader *reader, const plb_pgn_header **header,
                                       plb_error *error);

/* The value of the first tag with exactly that name, or NULL. */
PLB_API const char *plb_pgn_header_tag(const plb_pgn_header *header, const char *name);

/* Passes the rest of the game whose header was read, and judges neither its moves nor its start.
 * It fails only if the game's end cannot be found: for an open comment, a limit or the source. */
PLB_API plb_status plb_pgn_skip(plb_pgn_reader *reader, plb_error *error);

/* Checks the whole game whose header was read, and gets ready to give its main line from the first
 * move. Call it again to start over. PLB_ERR_STATE if there is no such game. The summary lasts
 * until the reader leaves the game. */
PLB_API plb_status plb_pgn_read_moves(plb_pgn_reader *reader, const plb_pgn_summary **summary,
                                      plb_error *error);

/* Later releases add fields last. */
typedef struct {
    size_t ply; /* from 1 */
    plb_move move;
    const plb_position *before, *after;
    const char *comment_before, *comment; /* or NULL; commands such as [%clk] stay in them */
    const uint8_t *nags;
    size_t nag_count;
    int64_t reading;                  /* the mover's clock, in milliseconds; -1 if there is none */
    const plb_evaluation *evaluation; /* or NULL */
} plb_pgn_move;

/* The next move of the main line, which lasts until the next call on this reader. NULL after the
 * last, and unless plb_pgn_read_moves() has succeeded for this game. */
PLB_API const plb_pgn_move *plb_pgn_next_move(plb_pgn_reader *reader);

/* Writes the game for which plb_pgn_read_moves() has succeeded (else PLB_ERR_STATE), exactly as
 * plb_game_export() would. To write variations, it builds the game's tree. */
PLB_API plb_status plb_pgn_export(plb_pgn_reader *reader, const plb_pgn_export_options *options,
                                  char *text, size_t size, size_t *length, plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
