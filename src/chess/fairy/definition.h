/* What a section of a variant file says, with all that it inherits. */
#ifndef PLB_CHESS_FAIRY_DEFINITION_H
#define PLB_CHESS_FAIRY_DEFINITION_H

#include "base/error.h"
#include "chess/fairy/aims.h"
#include "chess/fairy/ini.h"

enum {
    LETTERS = 26
};

typedef struct {
    const char *key;   /* "archbishop", "customPiece1"; NULL if the letter is unused */
    const char *betza; /* NULL for the six usual kinds */
    plb_kind usual;    /* one of those, or PLB_NO_KIND */
    bool custom;
    bool promotion[2]; /* whether that side's pawns may become it */
} plb_defined_piece;

/* Its strings are constants, or point into the file. */
typedef struct {
    const plb_ini_section *section;
    plb_defined_piece pieces[LETTERS]; /* by letter, from a */
    bool castling, chess960, double_step;
    plb_ini_entry start; /* its line is 0 for the usual start */

    /* Pieces go by their keys here, as a later section may give them other letters. */
    plb_squares flag_region[2];
    const char *flag_piece[2];              /* NULL for any */
    const char *extinction_pieces[LETTERS]; /* with gaps */
    bool extinction_of_all;
    plb_rule_result extinction, stalemate;
} plb_definition;

/* Where the piece with this letter is kept. NULL if it is no letter. */
plb_defined_piece *plb_definition_slot(plb_definition *definition, char letter);

bool plb_definition_has_king(const plb_definition *definition);

/* The small letter of the piece that has this key, or 0. */
char plb_definition_letter(const plb_definition *definition, const char *key);

/* Whether it is one of the extinction pieces. */
bool plb_definition_counts_extinct(const plb_definition *definition,
                                   const plb_defined_piece *piece);

/* The piece that a letter in an entry's value names. Refuses with NULL. */
plb_defined_piece *plb_definition_piece(plb_definition *definition, const plb_ini_entry *entry,
                                        const char *letter, plb_error *error);

/* Refuses an entry's value, from that offset on, into `error`. */
#define fail_value(entry, offset, format, ...)                                                    \
    plb_fail_at(error, PLB_ERR_SYNTAX, (entry)->line, (entry)->value_column + (uint32_t)(offset), \
                "%s: " format, (entry)->key, __VA_ARGS__)

#endif
