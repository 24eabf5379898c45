/* The formats of reasons.def. */
#ifndef PLB_STORE_TABLES_REASONS_H
#define PLB_STORE_TABLES_REASONS_H

#include "base/reasons.h"

#include "store/tables/reasons.def"

#endif
