/* What a section of a variant file says, with all that it inherits. */
#ifndef PLB_CHESS_FAIRY_DEFINITION_H
#define PLB_CHESS_FAIRY_DEFINITION_H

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
} plb_definition;

plb_status plb_definition_read(plb_definition *definition, const plb_variant_file *file,
                               const plb_ini_section *section, plb_error *error);

/* Writes it as one section that inherits nothing. */
void plb_definition_write(const plb_definition *definition, plb_buffer *out);

#endif
