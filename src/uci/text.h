/* The text of UCI that both sides need: lines, words, moves, variants and search reports. */
#ifndef PLB_UCI_TEXT_H
#define PLB_UCI_TEXT_H

#include <plyboard/engine.h>

#include "base/buffer.h"

enum {
    UCI_LONGEST_LINE = 256 * 1024 /* bytes; the longest possible game takes under half */
};

/* A piece of a line. */
typedef struct {
    const char *start;
    size_t length;
} uci_span;

/* Takes the next word from *cursor. It is empty at the end of the line. */
uci_span uci_word(const char **cursor);

/* Takes the words before `keyword`, and the keyword; or all the rest, if it is NULL or absent. */
uci_span uci_words_before(const char **cursor, const char *keyword);

/* Ignores letter case. */
bool uci_is(uci_span span, const char *text);

/* Takes a whole number, cut down to a range. If the next word is none, takes nothing. */
bool uci_number(const char **cursor, int64_t least, int64_t most, int64_t *number);

/* Reads a legal move. Castling may be written either way. */
plb_status uci_read_move(const plb_position *position, uci_span word, plb_move *move,
                         plb_error *error);

/* Appends a space and a legal move. With `chess960`, castling is king-to-rook. */
void uci_put_move(plb_buffer *out, const plb_position *position, plb_move move, bool chess960);

/* The value of the option UCI_Variant for these rules. */
const char *uci_variant_name(const plb_rules *rules);

/* Appends an "info" line, without its end. */
void uci_put_info(plb_buffer *out, const plb_position *position, const plb_line *line, int64_t ms,
                  bool chess960);

/* Reads what follows "info". False unless it has an exact score and a legal first move. The line
 * is cut before any move that is not legal. */
bool uci_read_info(const plb_position *position, const char *cursor, plb_line *line);

/* Where the rook of a legal castling move stands. */
plb_square uci_castling_rook(const plb_position *position, plb_move move);

#endif
