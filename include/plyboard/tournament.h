/* Tournaments of two-player games: entrants, pairings, results, standings and FIDE's report file.
 * A tournament knows no game. White is whoever moves first.
 *
 * Pairing proposes a round and changes nothing. You then record that round, or one of your own, and
 * its results. Standings are worked out afresh from what is recorded, so a result in any round can
 * be corrected. The same calls always give the same pairings.
 *
 * Entrants, rounds and boards are numbered from 1. A number that names none is PLB_ERR_ARGUMENT. */
#ifndef PLYBOARD_TOURNAMENT_H
#define PLYBOARD_TOURNAMENT_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* To go past one of these is PLB_ERR_LIMIT. */
enum {
    PLB_MAX_ENTRANTS = 9999,
    PLB_MAX_ROUNDS = 999,             /* but for an arena */
    PLB_MAX_ENTRANT_ROUNDS = 1000000, /* entrants times rounds; in an arena, twice the games */
    PLB_MAX_ENTRANT_NAME = 255,       /* bytes, and of the tournament's own name too */
    PLB_MAX_TIEBREAKS = 16,
    PLB_MAX_TRF_SIZE = 16 << 20 /* bytes */
};

typedef enum {
    PLB_SWISS = 1,              /* FIDE's Dutch system, as in force from February 2026 */
    PLB_ROUND_ROBIN = 2,        /* by the Berger tables */
    PLB_DOUBLE_ROUND_ROBIN = 3, /* the first cycle's last two rounds change places */
    PLB_KNOCKOUT = 4,           /* the top seeds get the byes, and meet as late as possible */
    PLB_ARENA = 5               /* a round is whoever is free at that moment */
} plb_tournament_system;

/* A stable name for programs: "swiss", "round-robin", "double-round-robin", "knockout" or "arena".
 * NULL for any other value. */
PLB_API const char *plb_tournament_system_name(plb_tournament_system system);

/* Who goes through from a drawn game of a knockout. */
typedef enum {
    PLB_KNOCKOUT_REPLAY = 1, /* the next round replays the drawn games, with colours reversed */
    PLB_KNOCKOUT_HIGHER_SEED = 2,
    PLB_KNOCKOUT_BLACK = 3
} plb_knockout_draw;

/* Points, from 0 to 99.9 in tenths. A win is worth more than a loss, and a draw lies between. */
typedef struct {
    double win;     /* also by forfeit, and for a full-point bye */
    double draw;    /* also for a half-point bye */
    double loss;    /* over the board */
    double absence; /* for a loss by forfeit, a zero-point bye or a missed round */
    double bye;     /* for the player whom the pairing leaves over, but not in a round robin */
} plb_scoring;

typedef struct {
    size_t size;
    const char *name;
    plb_tournament_system system; /* 0: Swiss */
    uint32_t rounds;              /* a Swiss needs this; the other systems ignore it */
    const plb_scoring *scoring;   /* NULL: 1, 0.5, 0, 0 and 1 */
    const char *tiebreaks;        /* as in plb_standings_options; NULL: the system's usual list */

    bool black_first;     /* the colour drawn by lot for round 1; a round robin has its table */
    bool seed_as_entered; /* and not by rating, then title, then name */
    bool accelerated;     /* a Swiss uses the Baku method */

    /* An arena scores 2 for a win and 1 for a draw, with Lichess's streaks, berserk, and rules on
     * short and repeated draws, and not by `scoring`. */
    bool lichess_scoring;
    uint32_t long_draw_plies; /* from which a repeated draw scores there; 0: 60 */

    plb_knockout_draw knockout_draw; /* 0: replay */
} plb_tournament_options;

typedef struct plb_tournament plb_tournament;

PLB_API plb_status plb_tournament_new(plb_tournament **tournament,
                                      const plb_tournament_options *options, plb_error *error);
PLB_API void plb_tournament_free(plb_tournament *tournament);

/* Later releases add fields last. */
typedef struct {
    const char *name;
    plb_tournament_system system;
    uint32_t rounds;   /* planned; 0 for a knockout or an arena, or if a Swiss's file lacks it */
    uint32_t recorded; /* rounds so far */
} plb_tournament_summary;

/* It lasts as long as the tournament, and follows its changes. */
PLB_API const plb_tournament_summary *plb_tournament_describe(const plb_tournament *tournament);

/* Whether the last round is recorded and every game has a result. An arena ends by your clock, so
 * for one this is always false. */
PLB_API bool plb_tournament_is_over(const plb_tournament *tournament);

/* ---- Entrants ---- */

typedef struct {
    size_t size;
    const char *name;  /* without control characters; NULL: none */
    const char *title; /* such as "GM", of at most three letters; NULL: none */
    uint32_t rating;   /* at most 9999; 0: unrated */
} plb_entrant_options;

/* Enters a player, and sets *number, unless that is NULL, to one more than the highest so far. A
 * latecomer is slotted into the seeding, and is absent from the rounds so far. A round robin or a
 * knockout that has begun refuses with PLB_ERR_STATE. */
PLB_API plb_status plb_tournament_add_entrant(plb_tournament *tournament,
                                              const plb_entrant_options *entrant, uint32_t *number,
                                              plb_error *error);

/* Replaces the name, title and rating. The seeding follows only until round 1 is recorded. */
PLB_API plb_status plb_tournament_set_entrant(plb_tournament *tournament, uint32_t number,
                                              const plb_entrant_options *entrant, plb_error *error);

/* Takes an entrant out of the rounds that are yet to be paired, or brings them back with their
 * record, which includes any bye that they have had. A round robin or a knockout leaves out for
 * good whoever is withdrawn in round 1, and later pairs a withdrawn player to lose by forfeit. */
PLB_API plb_status plb_tournament_set_withdrawn(plb_tournament *tournament, uint32_t number,
                                                bool withdrawn, plb_error *error);

typedef enum {
    PLB_NO_BYE = 0,
    PLB_ZERO_POINT_BYE = 1,
    PLB_HALF_POINT_BYE = 2,
    PLB_FULL_POINT_BYE = 3
} plb_requested_bye;

/* Grants a bye in a Swiss, or takes it back: for a round to come, or for one that the entrant
 * missed. It counts once that round is recorded. PLB_ERR_STATE if the entrant is paired in that
 * round, or in another system. */
PLB_API plb_status plb_tournament_set_bye(plb_tournament *tournament, uint32_t number,
                                          uint32_t round, plb_requested_bye bye, plb_error *error);

/* The bye that was granted, if any. A file's absences are zero-point byes. */
PLB_API plb_requested_bye plb_tournament_bye(const plb_tournament *tournament, uint32_t number,
                                             uint32_t round);

/* From the next round on, no two of these entrants are paired. PLB_ERR_STATE unless the tournament
 * is a Swiss or an arena. PLB_ERR_LIMIT if all the lists together would name over 100,000. */
PLB_API plb_status plb_tournament_keep_apart(plb_tournament *tournament, const uint32_t *numbers,
                                             size_t count, plb_error *error);

/* Later releases add fields last. */
typedef struct {
    uint32_t number; /* never changes */
    uint32_t seed;   /* FIDE's pairing number, from 1, which a later entry can change */
    const char *name;
    const char *title;
    uint32_t rating;
    bool withdrawn;
} plb_entrant;

/* NULL if there is none. It lasts until the tournament changes. */
PLB_API const plb_entrant *plb_tournament_entrant(const plb_tournament *tournament,
                                                  uint32_t number);

/* The entrants' numbers, top seed first. */
PLB_API size_t plb_tournament_entrants(const plb_tournament *tournament, uint32_t *numbers,
                                       size_t capacity);

/* ---- Rounds and results ---- */

typedef enum {
    PLB_RESULT_NONE = 0, /* not yet, and always for a bye */
    PLB_RESULT_WHITE_WINS = 1,
    PLB_RESULT_DRAW = 2,
    PLB_RESULT_BLACK_WINS = 3,
    PLB_RESULT_WHITE_WINS_BY_FORFEIT = 4,
    PLB_RESULT_BLACK_WINS_BY_FORFEIT = 5,
    PLB_RESULT_DOUBLE_FORFEIT = 6
} plb_result;

/* A stable name for programs: "*", "1-0", "1/2-1/2", "0-1", "+/-", "-/+" or "-/-". NULL for any
 * other value. */
PLB_API const char *plb_result_name(plb_result result);

/* The flags of a pairing. */
enum {
    PLB_PAIRING_UNRATED = 1,       /* the game counts as played, but is not for rating */
    PLB_PAIRING_WHITE_BERSERK = 2, /* for Lichess's scoring */
    PLB_PAIRING_BLACK_BERSERK = 4,
    PLB_PAIRING_NO_COLORS = 8 /* of a forfeit for which a file gives none */
};

/* One board of a round. */
typedef struct {
    uint32_t white;
    uint32_t black; /* 0: `white` is left over, and has the bye */
    plb_result result;
    uint32_t plies; /* the game's length, for Lichess's scoring; 0: unknown, and so long enough */
    uint32_t flags;
} plb_pairing;

typedef struct {
    size_t size;

    /* Asked many times a second; true ends the work with PLB_ERR_CANCELLED. To cancel from another
     * thread, set an atomic flag that this reads. */
    bool (*stop)(void *user);
    void *user;
} plb_pairing_options;

typedef struct plb_proposal plb_proposal;

/* Pairs a round: the next one, or 0 for the same. Given a recorded round, but not an arena's, it
 * pairs that round's players again from the rounds before it, which checks it.
 *
 * A Swiss takes an unfinished game as a draw, and leaves a warning in `error`: its code is PLB_OK
 * and its message is not empty. An arena pairs those who have no unfinished game, and may find no
 * pair.
 *
 *   PLB_ERR_NO_PAIRING  the rules allow no round, or nobody is left; the message says why
 *   PLB_ERR_GAME_OVER   the tournament has no more rounds
 *   PLB_ERR_STATE       a knockout has an unfinished game
 *   PLB_ERR_INVALID     the file that it came from is of teams, or of a system that we lack
 *   PLB_ERR_CANCELLED */
PLB_API plb_status plb_tournament_pair(const plb_tournament *tournament, uint32_t round,
                                       const plb_pairing_options *options, plb_proposal **proposal,
                                       plb_error *error);
PLB_API void plb_proposal_free(plb_proposal *proposal);

/* The boards in order, with byes last. They last as long as the proposal. */
PLB_API const plb_pairing *plb_proposal_pairings(const plb_proposal *proposal, size_t *count);

/* Why this opponent and this colour, or why this bye, in plain English on one line. The wording may
 * change between releases. NULL if there is no such board. */
PLB_API const char *plb_proposal_reason(const plb_proposal *proposal, uint32_t board);

/* Records the next round, or replaces a recorded one. With no boards, it takes back the last round.
 * The boards need not be those proposed, and may have results. Whoever is on none is absent.
 * PLB_ERR_ARGUMENT if an entrant is there twice, or has a requested bye in that round. */
PLB_API plb_status plb_tournament_set_round(plb_tournament *tournament, uint32_t round,
                                            const plb_pairing *boards, size_t count,
                                            plb_error *error);

/* A recorded round's boards, which last until the tournament changes. *count is 0 if there is no
 * such round. */
PLB_API const plb_pairing *plb_tournament_round(const plb_tournament *tournament, uint32_t round,
                                                size_t *count);

/* Records a game's result, corrects it, or clears it. `plies` and `flags` are as in plb_pairing,
 * and are usually 0. Later rounds stay as they are. */
PLB_API plb_status plb_tournament_set_result(plb_tournament *tournament, uint32_t round,
                                             uint32_t board, plb_result result, uint32_t plies,
                                             uint32_t flags, plb_error *error);

/* ---- Standings ---- */

typedef struct {
    size_t size;

    /* FIDE's codes of March 2026, such as "BH/C1,BH,SB". NULL: the tournament's list. "": none. */
    const char *tiebreaks;
    uint32_t round;          /* the standings after this one; 0: after the latest */
    uint32_t unrated_rating; /* stands in for a missing rating in tie-breaks */
} plb_standings_options;

/* A square of the crosstable. */
typedef struct {
    uint32_t opponent; /* 0: none */
    char color;        /* 'w', 'b' or '-' */

    /* As in a report file: 1 = 0 played, + - by forfeit, U the pairing's bye, F H Z a full-point,
     * half-point or zero-point bye or absence. * is unfinished, and counts for nothing yet. */
    char result;
    double points;
} plb_standing_round;

/* Later releases add fields last. */
typedef struct {
    uint32_t rank; /* from 1, and shared by those who stay tied */
    uint32_t number;
    const char *name;
    uint32_t rating;
    double points;
    const double *tiebreaks; /* in the list's order; NaN for one that was dropped */
    size_t tiebreak_count;
    const plb_standing_round *rounds; /* in an arena, the entrant's own games */
    size_t round_count;
} plb_standing;

typedef struct plb_standings plb_standings;

/* Ranks by points, then by the tie-breaks. A knockout ranks by the stage reached in place of
 * points. The standings do not refer to the tournament afterwards.
 *
 * Tie-breaks that use ratings are dropped if an entrant is unrated and nothing stands in, with a
 * warning in `error`. A faulty list is PLB_ERR_ARGUMENT. */
PLB_API plb_status plb_tournament_standings(const plb_tournament *tournament,
                                            const plb_standings_options *options,
                                            plb_standings **standings, plb_error *error);
PLB_API void plb_standings_free(plb_standings *standings);

/* A row, from index 0 for the best. NULL past the last. */
PLB_API const plb_standing *plb_standings_row(const plb_standings *standings, size_t index);

/* A tie-break's code, from index 0. NULL past the last. */
PLB_API const char *plb_standings_tiebreak(const plb_standings *standings, size_t index);

typedef enum {
    PLB_CROSSTABLE_TEXT = 0, /* in columns, for a terminal */
    PLB_CROSSTABLE_CSV = 1,  /* no cell is a formula to a spreadsheet */
    PLB_CROSSTABLE_HTML = 2  /* a whole page, ready to print */
} plb_crosstable_format;

/* An unknown format gives "". The layout of the text and the HTML may change between releases. */
PLB_API size_t plb_standings_crosstable(const plb_standings *standings,
                                        plb_crosstable_format format, char *text, size_t size);

/* ---- FIDE's Tournament Report File ---- */

/* Reads TRF16 or TRF26, with JaVaFo's and bbpPairings' extensions, in UTF-8, UTF-16 or
 * Windows-1252. An entrant's number is the file's starting rank. Whatever `options` sets overrides
 * the file. Points come from the results: if the file states others, `error` has a warning.
 *
 * A fault is PLB_ERR_SYNTAX or PLB_ERR_INVALID, with its line and column. */
PLB_API plb_status plb_tournament_from_trf(plb_tournament **tournament, const void *bytes,
                                           size_t count, const plb_tournament_options *options,
                                           plb_error *error);

/* Writes TRF26 in UTF-8, and sets *text to it until plb_trf_free(). A tournament that was read from
 * a file keeps its numbers, and the records that we do not use. Any other numbers its entrants by
 * seed, as FIDE asks. The format cuts names at 33 characters, and has no place for plies or
 * berserk. Only a Swiss's file has the entrants to keep apart.
 *
 * PLB_ERR_LIMIT if an arena's games do not fit in the rounds that a file may have. */
PLB_API plb_status plb_tournament_trf(const plb_tournament *tournament, char **text,
                                      plb_error *error);
PLB_API void plb_trf_free(char *text);

#ifdef __cplusplus
}
#endif

#endif
