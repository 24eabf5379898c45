/* A game of chess: players, a tree of moves, offers, claims, a clock and events.
 *
 * A game stands at one node of its tree, the current node, and the board, the history and the
 * outcome are those of that node. Strings and arrays that a game gives stay valid until it is
 * changed. Text that you give it is copied, and must be UTF-8 (else PLB_ERR_ARGUMENT). */
#ifndef PLYBOARD_GAME_H
#define PLYBOARD_GAME_H

#include <plyboard/clock.h>
#include <plyboard/position.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct plb_game plb_game;

typedef enum {
    PLB_POLICY_FIDE = 0,   /* threefold repetition and fifty moves draw when they are claimed */
    PLB_POLICY_ONLINE = 1, /* they draw at once */
    PLB_POLICY_RECORD = 2  /* no position ends play unless it leaves no move */
} plb_draw_policy;

typedef struct {
    size_t size;
    const char *id; /* the three ids are your own, and mean nothing to the game */
    const char *white_id, *white_name; /* the names are kept as the tags White and Black */
    const char *black_id, *black_name;
    const plb_rules *rules;
    const char *fen;              /* NULL: the usual start */
    const plb_position *position; /* in place of `rules` and `fen` */
    const char *clock;            /* see plb_clock_parse(); also kept as the tag TimeControl */
    plb_draw_policy policy;

    /* A game of standard chess or Chess960 looks for a dead position after each move, and searches
     * for a few milliseconds at most before it gives a win by resignation or on time. What neither
     * proves counts as "can mate". That search needs 110 KiB of stack. With this set, only
     * the material decides who can. */
    bool material_only;
} plb_game_options;

/* Makes a game that has not started. It holds its rules, so you may release yours. A failure is
 * that of plb_position_from_fen() or plb_clock_parse(), or PLB_ERR_ARGUMENT.
 * On success `error` holds the FEN's warning, if there is one. */
PLB_API plb_status plb_game_new(plb_game **game, const plb_game_options *options, plb_error *error);
PLB_API void plb_game_free(plb_game *game);

/* Lets play begin, and starts the clock at `now`. PLB_ERR_STATE if the game has started. */
PLB_API plb_status plb_game_start(plb_game *game, int64_t now, plb_error *error);

/* A snapshot is a game of its own, to free, with everything but the listeners. Restoring makes
 * `game` a copy of it again, and keeps the listeners that `game` has. The clock goes on from the
 * snapshot's readings, at the latest time that either of the two was told. */
PLB_API plb_status plb_game_snapshot(const plb_game *game, plb_game **snapshot, plb_error *error);
PLB_API plb_status plb_game_restore(plb_game *game, const plb_game *snapshot, plb_error *error);

/* A new policy judges the current position again, as when play resumes from a record. */
PLB_API plb_draw_policy plb_game_policy(const plb_game *game);
PLB_API plb_status plb_game_set_policy(plb_game *game, plb_draw_policy policy, plb_error *error);

/* ---- Players and state ---- */

/* These give "" for what was not set. */
PLB_API const char *plb_game_id(const plb_game *game);
PLB_API const char *plb_game_player_id(const plb_game *game, plb_color color);
PLB_API const char *plb_game_player_name(const plb_game *game, plb_color color);

/* The colour of the player with this id, or the side to move if both have it.
 * PLB_ERR_ARGUMENT if neither does. */
PLB_API plb_status plb_game_find_player(const plb_game *game, const char *id, plb_color *color,
                                        plb_error *error);

/* A game is active once it has started and while its outcome is PLB_ACTIVE. */
PLB_API bool plb_game_has_started(const plb_game *game);
PLB_API bool plb_game_is_active(const plb_game *game);
PLB_API plb_outcome plb_game_outcome(const plb_game *game);

/* The board, to read with the functions of position.h: pieces, kings, check, the move number.
 * The pointer lasts as long as the game, and follows it. */
PLB_API const plb_position *plb_game_position(const plb_game *game);
PLB_API size_t plb_game_fen(const plb_game *game, char *text, size_t size);
PLB_API plb_color plb_game_turn(const plb_game *game);
PLB_API plb_color plb_game_opponent(const plb_game *game);

/* As for a position, but there are none once the game is over. */
PLB_API size_t plb_game_moves(const plb_game *game, plb_move *moves, size_t capacity);
PLB_API size_t plb_game_moves_from(const plb_game *game, plb_square from, plb_move *moves,
                                   size_t capacity);
PLB_API plb_squares plb_game_movable(const plb_game *game);

/* ---- Playing ----
 *
 * These need an active game (else PLB_ERR_NOT_STARTED or PLB_ERR_GAME_OVER). `by` is who acts.
 * In moves and claims it may be PLB_NO_COLOR, for whoever has the turn.
 *
 * When play ends without a move (by resignation, agreement, claim or flag), the current node
 * becomes the end of its line: any moves that follow it, such as undone ones, are deleted. */

/* Play a move, given as a value, as text (SAN or UCI), or by squares. They refuse as their
 * counterparts in position.h do, and with PLB_ERR_STATE while the clock is paused. If `by` has
 * the turn but moves the opponent's piece, the code is PLB_ERR_NO_PIECE.
 * The move becomes the current node's main continuation; an undone one stays as a variation. */
PLB_API plb_status plb_game_play(plb_game *game, plb_color by, plb_move move, plb_error *error);
PLB_API plb_status plb_game_play_text(plb_game *game, plb_color by, const char *text,
                                      plb_error *error);
PLB_API plb_status plb_game_play_squares(plb_game *game, plb_color by, plb_square from,
                                         plb_square to, plb_kind promotion, plb_error *error);

/* A draw if the opponent cannot mate. */
PLB_API plb_status plb_game_resign(plb_game *game, plb_color by, plb_error *error);

/* An offer survives the offerer's move and ends with the opponent's, or on any other change of
 * the current node. An offer that meets the opponent's accepts it. PLB_ERR_STATE for a second
 * offer, or an answer to none. */
PLB_API plb_status plb_game_offer_draw(plb_game *game, plb_color by, plb_error *error);
PLB_API plb_status plb_game_accept_draw(plb_game *game, plb_color by, plb_error *error);
PLB_API plb_status plb_game_decline_draw(plb_game *game, plb_color by, plb_error *error);

/* Whose offer stands, or PLB_NO_COLOR. */
PLB_API plb_color plb_game_draw_offer(const plb_game *game);

/* The side to move claims a draw, in the position on the board or, unless `intended` is
 * PLB_NO_MOVE, in the one after that move, which is then played. PLB_ERR_STATE if the claim is
 * wrong; the move is then not played. */
PLB_API plb_status plb_game_claim_draw(plb_game *game, plb_color by, plb_move intended,
                                       plb_error *error);

/* Records an outcome at the current node as a fact, whatever the board says and whether or not
 * the game has started. PLB_ACTIVE removes a recorded outcome, a resignation too. */
PLB_API plb_status plb_game_set_outcome(plb_game *game, plb_outcome outcome, plb_error *error);

/* ---- Asking without acting ----
 *
 * `intended` is a legal move, to ask about the position after it, or PLB_NO_MOVE. */

enum {
    PLB_CLAIM_REPETITION = 1,
    PLB_CLAIM_FIFTY_MOVES = 2
};

/* The sum of the claims that would hold. 0 if the game is over, or the move is not legal. */
PLB_API unsigned plb_game_claimable(const plb_game *game, plb_move intended);

/* What the position and its history decide under `policy`, which need not be the game's. Recorded
 * outcomes do not count. Refuses a move as plb_position_play() does. */
PLB_API plb_status plb_game_judge(const plb_game *game, plb_draw_policy policy, plb_move intended,
                                  plb_outcome *outcome, plb_error *error);

/* The outcome if `loser` gave up here for `reason`, PLB_RESIGNATION or PLB_TIMEOUT: the opponent
 * wins, or nobody does if the opponent cannot mate. PLB_ACTIVE for any other colour or reason. */
PLB_API plb_outcome plb_game_judge_loss(const plb_game *game, plb_color loser, plb_reason reason);

/* ---- Time ---- */

/* Tells the game the time; call it before each action, which then happens at `now`. If a flag
 * has fallen the game ends, unless its policy is PLB_POLICY_RECORD. Times are as in clock.h, and
 * one before the last counts as the last. */
PLB_API plb_status plb_game_tick(plb_game *game, int64_t now, plb_error *error);

/* PLB_ERR_STATE if the game has no clock. */
PLB_API plb_status plb_game_pause(plb_game *game, bool paused, plb_error *error);

/* NULL if the game has none. */
PLB_API const plb_clock *plb_game_clock(const plb_game *game);

/* Replaces the clock with a copy of `clock`, or removes it for NULL. In an active game it then
 * runs for the side to move. The tag TimeControl is left as it is. */
PLB_API plb_status plb_game_set_clock(plb_game *game, const plb_clock *clock, plb_error *error);

/* ---- The tree ----
 *
 * Each node but the root is a move. A node keeps its number until it is deleted; a later node may
 * then get it. Given a number that is no node, a function fails with PLB_ERR_ARGUMENT or gives
 * its value for "none". Going to a node sets the clock back to the readings there. */

typedef int32_t plb_node;
enum {
    PLB_NO_NODE = -1,
    PLB_ROOT = 0
};

PLB_API plb_node plb_game_current(const plb_game *game);
PLB_API plb_node plb_game_parent(const plb_game *game, plb_node node);

/* A node's main continuation, and the next alternative to a node's own move. */
PLB_API plb_node plb_game_child(const plb_game *game, plb_node node);
PLB_API plb_node plb_game_sibling(const plb_game *game, plb_node node);

/* The last node of the main line, and the outcome there: the result of the game as a whole. */
PLB_API plb_node plb_game_main_end(const plb_game *game);
PLB_API plb_outcome plb_game_result(const plb_game *game);

/* The plies from the root to a node, the move that leads to it, and the position after that. */
PLB_API size_t plb_game_ply(const plb_game *game, plb_node node);
PLB_API plb_move plb_game_move_at(const plb_game *game, plb_node node);
PLB_API bool plb_game_position_at(const plb_game *game, plb_node node, plb_position *position);

/* One step back, and one forward along the line that was undone, or else the main continuation.
 * Both work in a game that is over. PLB_ERR_STATE if there is no such step. */
PLB_API bool plb_game_can_undo(const plb_game *game);
PLB_API bool plb_game_can_redo(const plb_game *game);
PLB_API plb_status plb_game_undo(plb_game *game, plb_error *error);
PLB_API plb_status plb_game_redo(plb_game *game, plb_error *error);

PLB_API plb_status plb_game_go_to(plb_game *game, plb_node node, plb_error *error);

/* Adds a move as the current node's last continuation, even if it has that move already, and
 * goes there. This edits the record, so the game need not be active. The move must be legal or,
 * under PLB_POLICY_RECORD, plb_position_null_move(). */
PLB_API plb_status plb_game_add_variation(plb_game *game, plb_move move, plb_error *error);

/* Makes the line that leads to a node the main line. */
PLB_API plb_status plb_game_promote(plb_game *game, plb_node node, plb_error *error);

/* Deletes a move and all that follows it. If the current node goes too, the game stands before
 * the move. The root cannot be deleted. */
PLB_API plb_status plb_game_delete(plb_game *game, plb_node node, plb_error *error);

/* ---- History ---- */

typedef struct {
    plb_node node;
    plb_move move;
    uint32_t number; /* the move number, as in "12. Nf3" */
    plb_color color;
    plb_move_type type;
    plb_square from, to;
    plb_kind piece, captured, promotion;
    bool check;
    char san[PLB_MOVE_SIZE];
    char uci[PLB_MOVE_SIZE];
} plb_move_record;

/* Describe the move at a node, and at the current node. False at the root. */
PLB_API bool plb_game_record(const plb_game *game, plb_node node, plb_move_record *record);
PLB_API bool plb_game_last_move(const plb_game *game, plb_move_record *record);

/* The moves from the root to the current node, as records and as "1. e4 e5 2. Nf3". */
PLB_API size_t plb_game_history(const plb_game *game, plb_move_record *records, size_t capacity);
PLB_API size_t plb_game_history_san(const plb_game *game, char *text, size_t size);

/* ---- Annotations and tags ---- */

typedef enum {
    PLB_COMMENT_AFTER = 0, /* at the root, the comment on the game as a whole */
    PLB_COMMENT_BEFORE = 1
} plb_comment_place;

/* NULL means no comment. */
PLB_API const char *plb_game_comment(const plb_game *game, plb_node node, plb_comment_place place);
PLB_API plb_status plb_game_set_comment(plb_game *game, plb_node node, plb_comment_place place,
                                        const char *text, plb_error *error);

/* A node's numeric annotation glyphs, in order: 1 is "!", 2 is "?". */
PLB_API size_t plb_game_nags(const plb_game *game, plb_node node, uint8_t *nags, size_t capacity);
PLB_API plb_status plb_game_set_nags(plb_game *game, plb_node node, const uint8_t *nags,
                                     size_t count, plb_error *error);

/* The milliseconds that the mover had left after a move, as in [%clk]. -1 means no reading. */
PLB_API int64_t plb_game_reading(const plb_game *game, plb_node node);
PLB_API plb_status plb_game_set_reading(plb_game *game, plb_node node, int64_t ms,
                                        plb_error *error);

/* Tags keep their order. These give NULL for a tag that is absent. */
PLB_API size_t plb_game_tag_count(const plb_game *game);
PLB_API const char *plb_game_tag_name(const plb_game *game, size_t index);
PLB_API const char *plb_game_tag_value(const plb_game *game, size_t index);
PLB_API const char *plb_game_tag(const plb_game *game, const char *name);

/* Setting changes the first tag of that name or adds one; a NULL value removes all of that name.
 * Adding puts a tag last even if the name is there. A name is not empty, and has no space,
 * control character, quote or square bracket. Tags never change the board, clock or outcome. */
PLB_API plb_status plb_game_set_tag(plb_game *game, const char *name, const char *value,
                                    plb_error *error);
PLB_API plb_status plb_game_add_tag(plb_game *game, const char *name, const char *value,
                                    plb_error *error);

/* ---- Events ---- */

typedef enum {
    PLB_GAME_MOVED = 0,         /* by playing or redo; `color` moved */
    PLB_GAME_CHECK = 1,         /* after MOVED, mate included; `color` is in check */
    PLB_GAME_UNDONE = 2,        /* `color` had made the move */
    PLB_GAME_DRAW_OFFERED = 3,  /* by `color` */
    PLB_GAME_DRAW_DECLINED = 4, /* by `color`, in words or by moving */
    PLB_GAME_ENDED = 5,         /* last of an action's events; `color` won, or nobody did */
    PLB_GAME_JUMPED = 6         /* the current node or its outcome changed in some other way */
} plb_game_event_type;

/* Valid during the call. Later releases add fields last. */
typedef struct {
    plb_game_event_type type;
    plb_color color;
    const plb_move_record *move; /* for MOVED, CHECK and UNDONE; otherwise NULL */
    const char *fen;             /* of the position now */
    plb_outcome outcome;
} plb_game_event;

/* Listeners are called in order of subscription, once the action is complete. A listener may
 * read the game and, through a pointer of its own, annotate, subscribe and unsubscribe. It must
 * not free the game, and whatever would change play or the tree fails with PLB_ERR_STATE.
 * A new listener hears from the next event on. */
typedef void (*plb_game_listener)(const plb_game *game, const plb_game_event *event, void *user);

/* `subscription`, which may be NULL, gets a number that is never 0 and never used again. */
PLB_API plb_status plb_game_subscribe(plb_game *game, plb_game_listener listener, void *user,
                                      uint64_t *subscription, plb_error *error);

/* False if there is no such subscription. */
PLB_API bool plb_game_unsubscribe(plb_game *game, uint64_t subscription);

#ifdef __cplusplus
}
#endif

#endif
