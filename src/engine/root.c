/* The top of the search: iterative deepening, aspiration windows, and several best lines. */
#include "engine/node.h"

enum {
    FIRST_WINDOW = 12,
    MATE_PROOF_PLIES = 12 /* searched beyond a forced end, in case there is a quicker one */
};

static plb_frame *root_frame(plb_engine *engine)
{
    return &engine->frames[4];
}

/* Notes the keys of the game's last positions, and returns how many there are before the root. */
static int recall_game(plb_engine *engine, const plb_game *game)
{
    plb_move moves[REMEMBERED_PLIES];
    plb_node node = plb_game_current(game);
    int count = 0;
    for (; count < REMEMBERED_PLIES && node != PLB_ROOT; node = plb_game_parent(game, node))
        moves[count++] = plb_game_move_at(game, node);
    plb_position position;
    plb_game_position_at(game, node, &position);
    for (int back = count; back > 0; back--) {
        engine->keys[REMEMBERED_PLIES - back] = plb_position_hash(&position);
        plb_position_play_unchecked(&position, moves[back - 1]);
    }
    return count;
}

static void set_frames(plb_engine *engine, const plb_game *game)
{
    plb_frame *root = root_frame(engine);
    for (size_t i = 0; i < PLB_COUNT(engine->frames); i++) {
        plb_frame *frame = &engine->frames[i];
        frame->ply = (int)(frame - root);
        frame->evaluation = NO_SCORE;
        frame->killers[0] = frame->killers[1] = PLB_NO_MOVE;
        frame->replies = engine->replies;
    }
    root[-1].move = plb_game_move_at(game, plb_game_current(game));
    root->position = *plb_game_position(game);
    root->key = engine->keys[REMEMBERED_PLIES] = plb_position_hash(&root->position);
    root->reversible = recall_game(engine, game);
    root->in_check = is_in_check(engine, frame_state(root));
    engine->mood = engine->seed ^ root->key * 3;
    plb_entry unknown = { .evaluation = NO_SCORE };
    appraise(engine, root, &unknown);
}

static bool is_allowed(const plb_search *search, plb_move move)
{
    for (size_t i = 0; i < search->move_count; i++) {
        if (search->moves[i] == move)
            return true;
    }
    return search->move_count == 0;
}

static void list_root_moves(plb_engine *engine, const plb_search *search, int inattention)
{
    plb_frame *root = root_frame(engine);
    plb_picker picker = picker_open(engine, root, recall(engine, root).move);
    engine->root_count = 0;
    for (plb_move move; (move = plb_picker_next(&picker));) {
        if (is_allowed(search, move) &&
            !plb_level_overlooks(inattention, engine->mood, frame_state(root)->turn, move,
                                 root[-1].move))
            engine->root_moves[engine->root_count++] = (plb_root_move){ .move = move };
    }
    picker_close(&picker);
}

static int search_root_move(plb_engine *engine, plb_move move, int place, int alpha, int beta,
                            int depth)
{
    plb_frame *root = root_frame(engine);
    plb_frame *child = descend(engine, root, move);
    if (place > 0) {
        int plies = 0;
        if (depth >= 3 && place >= 3 && !child->in_check && !is_noisy(frame_state(root), move)) {
            plies = engine->reductions[smaller(depth, REDUCTION_STEPS - 1)]
                                      [smaller(place, REDUCTION_STEPS - 1)];
            plies = clamped(plies - 1, 0, depth - 2);
        }
        int score = -plb_search_node(engine, child, -alpha - 1, -alpha, depth - 1 - plies, true);
        if (score > alpha && plies)
            score = -plb_search_node(engine, child, -alpha - 1, -alpha, depth - 1, true);
        if (score <= alpha)
            return score;
    }
    return -plb_search_node(engine, child, -beta, -alpha, depth - 1, false);
}

/* Searches the root moves from `first` on. One that beats alpha goes to that place, with its line
 * in the root frame. */
static int search_root(plb_engine *engine, size_t first, int alpha, int beta, int depth)
{
    plb_root_move *moves = engine->root_moves + first;
    int best = -UNBOUNDED;
    for (size_t i = 0; first + i < engine->root_count && best < beta; i++) {
        uint64_t before = engine->nodes;
        int score = search_root_move(engine, moves[i].move, (int)i, alpha, beta, depth);
        moves[i].nodes += (uint32_t)((engine->nodes - before) / 16);
        if (engine->stopped)
            break;
        best = larger(best, score);
        if (score > alpha) {
            plb_root_move better = moves[i];
            better.score = alpha = score;
            memmove(moves + 1, moves, i * sizeof *moves);
            moves[0] = better;
            extend_line(root_frame(engine), better.move);
        }
    }
    return best;
}

/* Finds the best of the root moves from `first` on, in a window around its last score that widens
 * until the score lies inside. False if the search was stopped before it had anything new. */
static bool search_line(plb_engine *engine, size_t first, int depth)
{
    int window = depth < 4 ? 2 * UNBOUNDED : FIRST_WINDOW;
    int alpha = larger(engine->root_moves[first].score - window, -UNBOUNDED);
    int beta = smaller(engine->root_moves[first].score + window, UNBOUNDED);
    root_frame(engine)->line_length = 0;
    for (int saving = 0;; window = smaller(window + window / 2, UNBOUNDED)) {
        int score = search_root(engine, first, alpha, beta, depth - saving);
        if (engine->stopped || (score > alpha && score < beta))
            return root_frame(engine)->line_length > 0;
        if (score <= alpha) {
            beta = (alpha + beta) / 2 + 1;
            alpha = larger(score - window, -UNBOUNDED);
            saving = 0;
        } else {
            beta = smaller(score + window, UNBOUNDED);
            saving += saving < 2 && !is_decisive(score);
        }
    }
}

static plb_line describe_line(plb_engine *engine, size_t place, int depth)
{
    const plb_frame *root = root_frame(engine);
    int score = engine->root_moves[place].score;
    plb_line line = { .rank = (uint32_t)place + 1,
                      .depth = (uint32_t)depth,
                      .centipawns = score,
                      .nodes = engine->nodes,
                      .length = root->line_length };
    memcpy(line.moves, root->line, line.length * sizeof *line.moves);
    if (is_decisive(score)) {
        int sign = score > 0 ? 1 : -1;
        line.centipawns = sign * PLB_MATE_CENTIPAWNS;
        line.mate = sign * ((MATE - abs(score) + 1) / 2);
    }
    return line;
}

static void iterate(plb_engine *engine, const plb_search *search, int depth, plb_line *best)
{
    engine->root_depth = depth;
    for (size_t i = 0; i < search->lines && i < engine->root_count && !engine->stopped; i++) {
        if (!search_line(engine, i, depth))
            return;
        /* A later line may come out a little above an earlier one. Ranks must agree with scores. */
        if (i > 0 && engine->root_moves[i].score > engine->root_moves[i - 1].score)
            engine->root_moves[i].score = engine->root_moves[i - 1].score;
        plb_line line = describe_line(engine, i, depth);
        if (i == 0)
            *best = line;
        if (search->report)
            search->report(&line, search->user);
    }
}

/* Whether more depth could not change the answer. */
static bool is_settled(const plb_engine *engine, const plb_search *search, int depth)
{
    int score = engine->root_moves[0].score;
    if (engine->budget.usual_ms && engine->root_count == 1)
        return depth >= 4;
    return search->lines == 1 && is_decisive(score) &&
           depth >= MATE - abs(score) + MATE_PROOF_PLIES;
}

void plb_engine_think(plb_engine *engine, const plb_game *game, const plb_search *search,
                      plb_line *best)
{
    engine->budget = plb_budget_for(search, engine->level, plb_game_turn(game));
    engine->nodes = 0;
    engine->next_poll = POLL_NODES;
    engine->stopped = false;
    engine->table.age++;
    set_frames(engine, game);
    list_root_moves(engine, search, root_frame(engine)->in_check ? 0 : engine->level->inattention);
    if (engine->root_count < search->lines)
        list_root_moves(engine, search, 0);
    *best = (plb_line){ .rank = 1, .length = 1, .moves = { engine->root_moves[0].move } };

    uint32_t limit = engine->budget.depth;
    int deepest = limit && limit < MAX_DEPTH ? (int)limit : MAX_DEPTH;
    plb_trend trend = { 0 };
    int average = 0;
    for (int depth = 1; depth <= deepest; depth++) {
        plb_move before = best->moves[0];
        iterate(engine, search, depth, best);
        const plb_root_move *first = &engine->root_moves[0];
        average = depth == 1 ? first->score : (2 * average + first->score) / 3;
        trend.steady = first->move == before ? trend.steady + 1 : 0;
        trend.drop = average - first->score;
        trend.best_share = (int)((uint64_t)first->nodes * 1600 / (engine->nodes + 1));
        if (engine->stopped || is_settled(engine, search, depth) ||
            !plb_budget_allows_more(&engine->budget, trend))
            break;
    }
    best->nodes = engine->nodes;
}
