/* What the heading of a class list's column says that it holds. */
#ifndef PLB_SERVER_ROSTER_HEADINGS_H
#define PLB_SERVER_ROSTER_HEADINGS_H

#include <stdbool.h>

/* The parts of a name come first, in their order. */
typedef enum {
    HEADING_GIVEN,
    HEADING_PARTICLE, /* the "van der" that Dutch lists keep apart */
    HEADING_FAMILY,
    HEADING_SECOND_FAMILY,
    HEADING_WHOLE,
    HEADING_NAME,   /* the whole, or the part that no other column has */
    HEADING_PERSON, /* "Student": the whole, unless something better is there */
    HEADING_LOGIN,
    HEADING_OTHER, /* known to be no part of a pupil's name */
    HEADING_UNKNOWN,
    HEADING_KINDS
} roster_heading;

roster_heading roster_heading_of(const char *cell);

/* Whether a heading that is not known has a word, or the start of one, that those of names have. */
bool roster_heading_hints_at_name(const char *cell);

#endif
