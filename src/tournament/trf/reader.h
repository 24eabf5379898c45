/* Reading a report file: first its players and settings, then its games, and last the records that
 * refer to players, as any line may stand anywhere. */
#ifndef PLB_TOURNAMENT_TRF_READER_H
#define PLB_TOURNAMENT_TRF_READER_H

#include "tournament/trf/line.h"

/* A round on one player's line, in small letters. */
typedef struct {
    uint16_t opponent;
    char color, result;
} plb_trf_entry;

typedef struct {
    uint64_t line;
    int offset;          /* from a column after the name to its place in the line */
    size_t first, count; /* its entries */
    bool has_points;
    int32_t points;
} plb_trf_player;

typedef struct {
    plb_tournament *tournament;
    plb_trf_line line;
    plb_error *error;

    plb_trf_player *players; /* by number */
    size_t player_capacity;
    plb_trf_entry *entries;
    size_t entry_count, entry_capacity, most_entries;

    /* The settings as stated. Points are -1 where they are not. */
    int32_t points[PLB_ROUND_OUTCOMES];
    int32_t points_by_color[2][PLB_LOST + 1];
    uint64_t scoring_line, rounds_line, standings_line;
    uint32_t rounds;
    int first_color; /* 1, -1, or 0 */
    bool in_file_order, teams;
    bool states_cycles;
    char description[128]; /* record 092 */

    size_t virtual_count; /* of the entrants' rounds that have been given virtual points */
} plb_trf_reader;

/* ---- read_player.c ---- */

plb_status plb_trf_read_player(plb_trf_reader *reader);

/* ---- read_settings.c: the tournament's own records ---- */

plb_status plb_trf_read_name(plb_trf_reader *reader);
plb_status plb_trf_read_description(plb_trf_reader *reader);
plb_status plb_trf_read_rounds(plb_trf_reader *reader);
plb_status plb_trf_read_color(plb_trf_reader *reader);
plb_status plb_trf_read_type(plb_trf_reader *reader);
plb_status plb_trf_read_tiebreaks(plb_trf_reader *reader);
plb_status plb_trf_read_knockout(plb_trf_reader *reader);
plb_status plb_trf_note_teams(plb_trf_reader *reader);

/* Decides the system, and then lets the options override the file. */
plb_status plb_trf_settle_system(plb_trf_reader *reader, const plb_tournament_options *options);

/* Decides the number of rounds and the first colour, once the games are known. */
plb_status plb_trf_settle_schedule(plb_trf_reader *reader);

/* ---- read_scoring.c ---- */

plb_status plb_trf_read_scoring(plb_trf_reader *reader);
plb_status plb_trf_read_javafo_scoring(plb_trf_reader *reader);
plb_status plb_trf_read_bbp_scoring(plb_trf_reader *reader);
plb_status plb_trf_settle_scoring(plb_trf_reader *reader);

/* ---- read_games.c ---- */

/* Makes rounds and byes of the players' entries, which must agree. */
plb_status plb_trf_make_rounds(plb_trf_reader *reader);

/* ---- read_finish.c ---- */

/* Puts the boards in order, and warns if a player's stated points are not those of the results. */
plb_status plb_trf_finish_rounds(plb_trf_reader *reader);

/* ---- read_lists.c: the records that refer to players ---- */

plb_status plb_trf_read_byes(plb_trf_reader *reader);
plb_status plb_trf_read_virtual_range(plb_trf_reader *reader);
plb_status plb_trf_read_virtual_row(plb_trf_reader *reader);
plb_status plb_trf_read_separation(plb_trf_reader *reader);
plb_status plb_trf_read_award(plb_trf_reader *reader);

/* The columns after a record's code. */
static inline plb_columns plb_trf_value(const plb_trf_line *line)
{
    return plb_trf_trim(line, (plb_columns){ 4, plb_trf_last_column(line) });
}

/* Gives an error that has no place the current line's, at this column. */
static inline plb_status plb_trf_locate(const plb_trf_reader *reader, plb_status status, int column)
{
    if (status == PLB_OK || status == PLB_ERR_NO_MEMORY)
        return status;
    return plb_trf_fail(&reader->line, status == PLB_ERR_LIMIT ? PLB_ERR_LIMIT : PLB_ERR_INVALID,
                        column, "%s", reader->error->message);
}

#endif
