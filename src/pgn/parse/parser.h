/* Reads one game from text in memory. Given too little text it starves, and is run again on more.
 *
 * After a fault the parser goes on, without playing or building, to find where the game ends. */
#ifndef PLB_PGN_PARSE_PARSER_H
#define PLB_PGN_PARSE_PARSER_H

#include <plyboard/pgn.h>

#include "base/buffer.h"
#include "pgn/parse/letters.h"
#include "pgn/parse/record.h"
#include "pgn/syntax/variant_tag.h"

enum {
    PGN_MOST_TAGS = 1000,
    PGN_MOST_GLYPHS = 32 /* on one move */
};

/* What is said of a move, gathered until no more can follow. */
typedef struct {
    plb_buffer comment;
    bool ends_in_line_comment;
    uint8_t glyphs[PGN_MOST_GLYPHS];
    size_t glyph_count;
} pgn_notes;

/* The main line, or a variation that is open. */
typedef struct {
    plb_position position;
    /* The position before the last move, once `behind` more moves from `run` are played on it.
     * Few moves have a variation, so that is left until one is found. */
    plb_position before;
    const char *run;
    size_t behind;
    size_t plies;
    const char *opening; /* the bracket */
    plb_node node;       /* of the last move */
    pgn_notes notes;     /* on the last move; before the main line's first, on the game */
} pgn_line;

typedef struct {
    const char *start;
    pgn_span name;
    pgn_span value; /* still with its escapes */
    bool is_plain;  /* it has none, and is on one line */
} pgn_tag;

/* What came last, comments and glyphs aside. It decides which move a comment belongs to. */
typedef enum {
    PGN_AFTER_MOVE,
    PGN_AFTER_NUMBER,
    PGN_AFTER_OPENING,
    PGN_AFTER_CLOSING
} pgn_context;

typedef struct {
    plb_error error;
    const char *at; /* NULL if there is none */
} pgn_remark;

/* What is kept of a game, besides its tags and its last position. */
typedef enum {
    PGN_KEEP_NOTHING,
    PGN_KEEP_RECORD,
    PGN_KEEP_GAME
} pgn_keeping;

typedef struct {
    plb_pgn_options options;
    pgn_letters letters;
    plb_position usual_start;

    pgn_scan scan;
    const char *begin, *at;
    const char *body; /* after the comments that come first */
    pgn_keeping keeping;
    pgn_record record;
    plb_game *game;

    bool is_game;     /* and not other text, which is skipped */
    pgn_remark fault; /* the first */
    pgn_remark warning;
    const char *open_comment; /* the brace of one that does not close in this text */
    bool out_of_memory;

    pgn_tag *tags;
    size_t tag_count, tag_capacity;
    pgn_result tag_result, result;
    const char *result_at;
    pgn_span tag_result_text; /* if the Result tag has some other result than PGN's four */
    pgn_variant variant;
    plb_position start;
    bool has_fen;
    bool pawns_have_letter; /* a move such as Pe4 has shown that P is not a knight */

    pgn_line *lines; /* the main line first */
    size_t depth, line_capacity;
    pgn_context context;
    const char *number; /* the last move number */
    pgn_notes coming;   /* on the next move */
    plb_buffer scratch;
} pgn_parser;

static inline pgn_line *current_line(pgn_parser *parser)
{
    return &parser->lines[parser->depth];
}

static inline bool is_sound(const pgn_parser *parser)
{
    return parser->fault.at == NULL;
}

/* ---- parser.c ---- */

/* False if memory runs out. Free the parser either way. */
bool plb_pgn_parser_init(pgn_parser *parser, const plb_pgn_options *options,
                         const pgn_letters *letters);
void plb_pgn_parser_free(pgn_parser *parser);

/* The two read one game, or one piece of other text, from `at` in parser->scan, and set parser->at
 * after it. The first gives whether the second has anything left to do. Unless the text is `all`
 * that can be had, the answer is void if the scan starved. */
bool plb_pgn_parse_tags(pgn_parser *parser, const char *at);
void plb_pgn_parse_movetext(pgn_parser *parser, bool all);

/* Takes the comment at parser->at. False if it is open, which ends the game. */
bool plb_pgn_take_comment(pgn_parser *parser);

/* ---- faults.c ---- */

/* These keep only a game's first fault and its first warning. */
void plb_pgn_fault(pgn_parser *parser, const char *at, plb_status code, const char *format, ...)
    PLB_PRINTF(4);
void plb_pgn_warn(pgn_parser *parser, const char *at, const char *format, ...) PLB_PRINTF(3);
void plb_pgn_out_of_memory(pgn_parser *parser);
void plb_pgn_refuse_open_comment(pgn_parser *parser);

/* ---- tags.c ---- */

/* Takes the tags and the comments among them. */
void plb_pgn_take_tags(pgn_parser *parser);

/* A tag's value without its escapes, until the next call. */
const char *plb_pgn_tag_value(pgn_parser *parser, const pgn_tag *tag);

/* Writes that at `text`, which may be the value's own place, with a NUL. Gives its length. */
size_t plb_pgn_unescape(pgn_span value, char *text);

/* ---- start.c ---- */

/* Sets the main line's position and the result as the tags say. */
void plb_pgn_set_up(pgn_parser *parser);

/* ---- movetext.c ---- */

/* Takes everything up to and including the result, or up to the next game's tags. */
void plb_pgn_take_movetext(pgn_parser *parser);

/* A move number with its dots, or dots alone. */
const char *plb_pgn_move_number(pgn_scan *scan, const char *at);

/* ---- moves.c ---- */

/* The part of a word that may be a move; empty for a symbol. */
pgn_span plb_pgn_move_text(const pgn_parser *parser, pgn_span word);

/* The move that `text`, a part of `word`, names in the current line. Else a fault, and no move. */
plb_move plb_pgn_find_move(pgn_parser *parser, pgn_span text, pgn_span word);

void plb_pgn_refuse_word(pgn_parser *parser, pgn_span word);

/* ---- skip.c ---- */

/* Moves past the movetext and its result without reading it, if its end is beyond doubt. */
bool plb_pgn_skip_movetext(pgn_parser *parser);

/* ---- results.c ---- */

/* Takes a result that PGN lacks, such as 0-0 or +:-, if one ends the game at parser->at. */
bool plb_pgn_take_arbiters_result(pgn_parser *parser);

/* The outcome at the end of the main line of a sound game. */
plb_outcome plb_pgn_outcome(const pgn_parser *parser);

/* For a game that has been parsed whole. */
void plb_pgn_check_result(pgn_parser *parser);

/* ---- words.c ---- */

/* The word at `at`: a move with its marks, or a symbol. It is never empty before the end. */
pgn_span plb_pgn_word(pgn_scan *scan, const char *at);

/* The part of a word that may be a move in English letters. */
pgn_span plb_pgn_move_in(pgn_span word);

bool plb_pgn_is_null_move(pgn_span text);

/* One mark after a move, such as + or !? or +/-. `glyph` is 0 for a mark that is no glyph. */
const char *plb_pgn_mark(pgn_scan *scan, const char *at, uint8_t *glyph);

/* ---- plain_moves.c ---- */

/* Takes a run of move numbers and everyday moves at speed, unless a tree is being built. */
void plb_pgn_take_plain_moves(pgn_parser *parser);

const plb_position *plb_pgn_position_before(pgn_parser *parser, pgn_line *line);

/* ---- build.c: these do nothing unless the game is kept and sound ---- */

void plb_pgn_build_start(pgn_parser *parser);
void plb_pgn_build_comment(pgn_parser *parser, pgn_span text, bool is_line_comment);

/* Call before the line's own fields change. */
void plb_pgn_build_move(pgn_parser *parser, plb_move move);
void plb_pgn_build_variation_end(pgn_parser *parser);
void plb_pgn_build_end(pgn_parser *parser);

void plb_pgn_clear_notes(pgn_notes *notes);

#endif
