/* Reading a definition from a section of a variant file, and writing it as one. */
#ifndef PLB_CHESS_FAIRY_SECTION_H
#define PLB_CHESS_FAIRY_SECTION_H

#include "chess/fairy/definition.h"

plb_status plb_definition_read(plb_definition *definition, const plb_variant_file *file,
                               const plb_ini_section *section, plb_error *error);

/* Writes it as one section that inherits nothing. */
void plb_definition_write(const plb_definition *definition, plb_buffer *out);

#endif
