/* Principal variation search, with its pruning, reductions and extensions. */
#include "engine/node.h"

enum {
    MOST_TRIED = 32,
    MOST_DOUBLE_EXTENSIONS = 5
};

typedef struct {
    plb_engine *engine;
    plb_frame *frame;
    int alpha, beta, depth;
    bool principal; /* the window is open */
    bool expect_cut;
    bool improving; /* the side to move stands better than a move ago */
    plb_entry known;

    int best;
    plb_move best_move;
    int move_count;
    plb_move tried[MOST_TRIED];
    size_t tried_count;
} node;

/* Searches a child to learn only whether it reaches `bound` for the parent. */
static int probe(plb_engine *engine, plb_frame *child, int bound, int depth, bool expect_cut)
{
    return -plb_search_node(engine, child, -bound, 1 - bound, depth, expect_cut);
}

static bool has_pieces(const plb_state *state)
{
    return state->board.side[state->turn] & ~state->board.pawns & ~state->board.kings;
}

/* ---- Cutting a node short. These give a score, or NO_SCORE if the node must be searched. ---- */

/* If passing is good enough, so is moving. */
static int try_passing(const node *n, int guess)
{
    plb_frame *frame = n->frame;
    if (n->depth < 3 || guess < n->beta || frame->evaluation < n->beta - 15 * n->depth + 60 ||
        frame[-1].move == NULL_MOVE || !has_pieces(frame_state(frame)))
        return NO_SCORE;
    int depth = n->depth - 4 - n->depth / 4 - smaller((guess - n->beta) / 160, 3);
    int score = probe(n->engine, descend(n->engine, frame, NULL_MOVE), n->beta, depth, false);
    if (score < n->beta)
        return NO_SCORE;
    return is_decisive(score) ? n->beta : score;
}

/* A capture that wins by a wide margin in a shallow search would win in a deep one. */
static int try_winning_captures(const node *n)
{
    plb_engine *engine = n->engine;
    plb_frame *frame = n->frame;
    int bound = n->beta + 170 - 40 * n->improving;
    if (n->depth < 5 || (n->known.depth >= n->depth - 3 && n->known.score < bound))
        return NO_SCORE;
    plb_picker picker = picker_open(engine, frame, PLB_NO_MOVE);
    picker.skip_quiet = picker.skip_bad = true;
    int score = NO_SCORE;
    for (plb_move move; score < bound && (move = plb_picker_next(&picker));) {
        if (overlooks(engine, frame, move) ||
            !plb_exchange_gains(&engine->style, frame_state(frame), move,
                                bound - frame->evaluation))
            continue;
        plb_frame *child = descend(engine, frame, move);
        score = probe(engine, child, bound, 0, false);
        if (score >= bound)
            score = probe(engine, child, bound, n->depth - 4, !n->expect_cut);
    }
    picker_close(&picker);
    return score >= bound ? score : NO_SCORE;
}

static int cut_short(const node *n, int guess)
{
    const plb_style *style = &n->engine->style;
    if (n->principal || n->frame->in_check || n->frame->excluded || is_decisive(n->beta) ||
        style->must_capture)
        return NO_SCORE;
    int margin = (is_orthodox(style) ? 70 : 160) * (n->depth - n->improving) + 10;
    if (n->depth <= 8 && guess - margin >= n->beta)
        return (guess + n->beta) / 2;
    if (n->depth <= 3 && is_orthodox(style) && guess + 100 + 200 * n->depth < n->alpha) {
        int score = plb_search_captures(n->engine, n->frame, n->alpha, n->beta);
        if (score <= n->alpha)
            return score;
    }
    int score = try_passing(n, guess);
    return score != NO_SCORE ? score : try_winning_captures(n);
}

/* ---- One move ---- */

static int usual_reduction(const node *n)
{
    return n->engine->reductions[smaller(n->depth, REDUCTION_STEPS - 1)]
                                [smaller(n->move_count, REDUCTION_STEPS - 1)];
}

/* Whether a move is too unlikely to be worth a search. May also give up the quiet moves left. */
static bool is_hopeless(const node *n, plb_picker *picker, plb_move move, bool quiet, int history)
{
    const plb_style *style = &n->engine->style;
    const plb_state *state = frame_state(n->frame);
    if (n->best <= -DECISIVE || style->must_capture || !has_pieces(state))
        return false;
    if (!quiet)
        return n->depth <= 8 && picker->stage == PICK_BAD_NOISY &&
               !plb_exchange_gains(style, state, move, -95 * n->depth);

    int enough = (3 + n->depth * n->depth) / (2 - n->improving);
    if (n->move_count >= (is_orthodox(style) ? enough : 4 * enough))
        picker->skip_quiet = true;
    int depth = larger(0, n->depth - 1 - usual_reduction(n) + history / 8000);
    if (is_orthodox(style) && !n->frame->in_check && depth <= 7 &&
        n->frame->evaluation + 110 + 90 * depth <= n->alpha) {
        picker->skip_quiet = true;
        return true;
    }
    if (n->depth <= 4 && history < -3500 * n->depth)
        return true;
    return !plb_exchange_gains(style, state, move, -30 - 22 * depth * depth);
}

/* Tests whether the table's move is much better than all others, and gives the plies to add to
 * it. If the others are good enough as well, sets *cutoff. */
static int singular_extension(const node *n, int *cutoff)
{
    plb_frame *frame = n->frame;
    if (n->depth < 6 || frame->excluded || n->known.depth < n->depth - 3 ||
        !(n->known.bound & BOUND_LOWER) || is_decisive(n->known.score) ||
        frame->ply >= 2 * n->engine->root_depth)
        return 0;
    int bound = n->known.score - 3 * n->depth / 2;
    frame->excluded = n->known.move;
    int score =
        plb_search_node(n->engine, frame, bound - 1, bound, (n->depth - 1) / 2, n->expect_cut);
    frame->excluded = PLB_NO_MOVE;
    if (score < bound)
        return 1 + (!n->principal && score < bound - 20 &&
                    frame->double_extensions < MOST_DOUBLE_EXTENSIONS);
    if (bound >= n->beta)
        *cutoff = bound;
    return n->known.score >= n->beta ? -2 : -n->expect_cut;
}

static int reduction(const node *n, const plb_frame *child, bool quiet, int history)
{
    if (n->depth < 3 || n->move_count <= 1 + n->principal)
        return 0;
    int plies = usual_reduction(n) - child->in_check - n->known.principal + n->expect_cut;
    if (!quiet)
        return plies - 1 - history / 6000;
    plb_move move = n->frame->move;
    plies += !n->principal && !n->improving;
    plies += n->known.move && is_noisy(frame_state(n->frame), n->known.move);
    plies -= move == n->frame->killers[0] || move == n->frame->killers[1];
    return plies + !n->principal * n->expect_cut - history / 8000;
}

static int search_move(const node *n, plb_move move, int extension, bool quiet, int history)
{
    plb_engine *engine = n->engine;
    plb_frame *child = descend(engine, n->frame, move);
    child->double_extensions += extension > 1;
    /* A check at the horizon gets a full answer. */
    if (child->in_check && extension == 0 && n->depth == 1 && child->ply < 2 * engine->root_depth)
        extension = 1;
    int depth = n->depth - 1 + extension;

    if (n->move_count > 1 || !n->principal) {
        int plies = clamped(reduction(n, child, quiet, history), 0, larger(depth - 1, 0));
        int score = probe(engine, child, n->alpha + 1, depth - plies, plies || !n->expect_cut);
        if (score > n->alpha && plies) {
            depth += (score > n->best + 40 + 4 * depth) - (score < n->best + depth);
            score = probe(engine, child, n->alpha + 1, depth, !n->expect_cut);
        }
        if (score <= n->alpha || !n->principal)
            return score;
    }
    return -plb_search_node(engine, child, -n->beta, -n->alpha, depth, false);
}

static void take_score(node *n, plb_move move, int score)
{
    n->best = larger(n->best, score);
    if (score > n->alpha) {
        n->alpha = score;
        n->best_move = move;
        if (n->principal)
            extend_line(n->frame, move);
    }
    if (score >= n->beta)
        plb_history_reward(n->engine, n->frame, move, n->depth, n->tried, n->tried_count);
    else if (n->tried_count < MOST_TRIED)
        n->tried[n->tried_count++] = move;
}

/* ---- One node ---- */

/* Sets n->best. Returns a score if the node was cut short after all, or else NO_SCORE. */
static int search_moves(node *n)
{
    plb_engine *engine = n->engine;
    plb_frame *frame = n->frame;
    const plb_state *state = frame_state(frame);
    plb_picker picker = picker_open(engine, frame, n->known.move);
    int cutoff = NO_SCORE;
    for (plb_move move; n->best < n->beta && (move = plb_picker_next(&picker));) {
        if (move == frame->excluded || overlooks(engine, frame, move))
            continue;
        n->move_count++;
        bool quiet = !is_noisy(state, move);
        int history =
            quiet ? quiet_history(engine, frame, move) : *noisy_history(engine, state, move);
        if (is_hopeless(n, &picker, move, quiet, history))
            continue;
        int extension = move == n->known.move ? singular_extension(n, &cutoff) : 0;
        if (cutoff != NO_SCORE)
            break;
        int score = search_move(n, move, extension, quiet, history);
        if (engine->stopped)
            break;
        take_score(n, move, score);
    }
    picker_close(&picker);
    return cutoff;
}

static int score_without_moves(const node *n)
{
    const plb_state *state = frame_state(n->frame);
    if (n->frame->excluded)
        return n->alpha;
    if (n->frame->in_check)
        return n->frame->ply - MATE;
    return state->movegen->count(state) ? n->frame->evaluation : 0; /* all were overlooked */
}

static void record(const node *n)
{
    plb_frame *frame = n->frame;
    plb_entry entry = n->known;
    entry.move = n->best_move;
    entry.score = (int16_t)n->best;
    entry.depth = (uint8_t)n->depth;
    entry.bound = n->best >= n->beta ? BOUND_LOWER : n->best_move ? BOUND_EXACT : BOUND_UPPER;
    remember(n->engine, frame, entry);

    const plb_state *state = frame_state(frame);
    if (!frame->in_check && !(n->best_move && is_noisy(state, n->best_move)) &&
        settles(&entry, frame->evaluation))
        plb_history_note_error(n->engine, state, n->best - frame->evaluation, n->depth);
}

static bool is_improving(const plb_frame *frame)
{
    int before = frame[-2].evaluation != NO_SCORE ? frame[-2].evaluation : frame[-4].evaluation;
    return !frame->in_check && frame->evaluation > before;
}

int plb_search_node(plb_engine *engine, plb_frame *frame, int alpha, int beta, int depth,
                    bool expect_cut)
{
    if (depth <= 0)
        return plb_search_captures(engine, frame, alpha, beta);
    int score = enter(engine, frame);
    if (score != NO_SCORE)
        return score;

    node n; /* `tried` is left unset */
    n.engine = engine;
    n.frame = frame;
    n.principal = beta - alpha > 1;
    n.expect_cut = expect_cut;
    /* No line from here can beat a mate that is nearer the root. */
    n.alpha = larger(alpha, frame->ply - MATE);
    n.beta = smaller(beta, MATE - frame->ply - 1);
    if (n.alpha >= n.beta)
        return n.alpha;

    n.known = recall(engine, frame);
    n.known.principal |= n.principal;
    if (!n.principal && !frame->excluded && n.known.depth >= depth && settles(&n.known, n.beta) &&
        state_idle_plies(frame_state(frame)) < 90)
        return n.known.score;

    int guess = appraise(engine, frame, &n.known);
    n.improving = is_improving(frame);
    n.depth = smaller(depth, MAX_PLY);
    frame[1].killers[0] = frame[1].killers[1] = PLB_NO_MOVE;
    score = cut_short(&n, guess);
    if (score != NO_SCORE)
        return score;

    /* Without a move from the table, ordering is poor: a cheaper search will supply one. */
    n.depth -= n.depth >= 4 && !n.known.move && (n.principal || expect_cut);
    n.best = -UNBOUNDED;
    n.best_move = PLB_NO_MOVE;
    n.move_count = 0;
    n.tried_count = 0;
    score = search_moves(&n);
    if (score != NO_SCORE || engine->stopped)
        return engine->stopped ? 0 : score;
    if (n.move_count == 0)
        return score_without_moves(&n);
    if (!frame->excluded)
        record(&n);
    return n.best;
}
