/* The messages that have an id and named arguments, so that a program can translate them.
 *
 * A table has two kinds of row, each with an English format and a name for each of its conversions:
 *
 *   REASON(id, format, names...)   declares the format reason_ID
 *   PART(name, format, names...)   declares the format part_NAME, which has no id of its own
 *
 * Code that refuses prints the format, and does nothing else. A plb_error has room only for the
 * message, and the message alone is passed from layer to layer, so whoever wants the id finds it by
 * matching the message against the same formats. A name says what its %s can hold:
 *
 *   ...square          e4
 *   ...piece           knight
 *   ...color           White or Black, given as white or black
 *   squares, players   English that lists numbers, given as "3, 5, 8"
 *   *                  another row, which adds its id and its arguments
 *   ""                 English that is not an argument
 *   any other          any text
 *
 * A released id keeps its meaning and its arguments. */
#ifndef PLB_BASE_REASONS_H
#define PLB_BASE_REASONS_H

#define REASON_FORMAT(format, ...) format
#define REASON(id, ...) static const char reason_##id[] = REASON_FORMAT(__VA_ARGS__, 0);
#define PART(name, ...) static const char part_##name[] = REASON_FORMAT(__VA_ARGS__, 0);

#include <inttypes.h>

#include "base/reasons.def"

#endif
