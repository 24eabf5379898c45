/* The switches that a host has set. */
#ifndef PLB_STORE_TABLES_SETTINGS_H
#define PLB_STORE_TABLES_SETTINGS_H

#include "store/sql/connection.h"

typedef struct {
    bool on;
    int64_t changes; /* how often it has been set; 0 if never, and `on` then means nothing */
} store_setting;

store_setting store_read_setting(store *db, const char *name);
void store_set_setting(store *db, const char *name, bool on);

#endif
