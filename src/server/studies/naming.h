/* The names of a study and of a chapter, as PGN's tags hold them in Lichess's exports. */
#ifndef PLB_SERVER_STUDIES_NAMING_H
#define PLB_SERVER_STUDIES_NAMING_H

#include <plyboard/pgn.h>

#include "store/tables/studies.h"

/* These give "" if the tags have no name. They tidy it, and cut one that is too long. */
void naming_read_study(const plb_pgn_header *header, char name[STUDY_NAME_SIZE]);
void naming_read_chapter(const plb_pgn_header *header, char name[STUDY_NAME_SIZE]);
void naming_tidy(const char *text, size_t length, char name[STUDY_NAME_SIZE]);

void naming_write(plb_game *game, const char *study, const char *chapter);

#endif
