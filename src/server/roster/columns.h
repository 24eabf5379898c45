/* Which columns of a class list hold the names. */
#ifndef PLB_SERVER_ROSTER_COLUMNS_H
#define PLB_SERVER_ROSTER_COLUMNS_H

#include "server/roster/layout.h"

/* Gives none if that is not clear. If that is because two columns compete, `doubt` names them. */
roster_columns roster_choose_columns(const char *text, roster_layout layout, plb_buffer *doubt);

/* Writes a column's letters, and its heading if `header` has one: B (Surname). */
void roster_describe_column(plb_buffer *out, const sheet *header, size_t column);

/* Sets a sheet at the row of headings, or at no row. */
sheet roster_open_header(const char *text, roster_layout layout);

#endif
