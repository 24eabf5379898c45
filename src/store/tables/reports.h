/* Lines of chat that players have reported. A report is open until it is dismissed, and goes with
 * its line. */
#ifndef PLB_STORE_TABLES_REPORTS_H
#define PLB_STORE_TABLES_REPORTS_H

#include "store/tables/players.h"

/* Of the player's open reports, those of other lines than this. */
int64_t store_count_other_reports(store *db, const char *reporter, int64_t line);

/* Changes nothing the second time, even if the first was dismissed. */
void store_add_report(store *db, int64_t line, const char *reporter);

/* Returns whether the line had an open report. */
bool store_dismiss_reports(store *db, int64_t line);

/* Replaces `players`, which is zeroed or was filled before, with all who have reported a line. */
void store_list_reporters(store *db, int64_t line, store_players *players);

#endif
