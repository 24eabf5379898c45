/* Fits the evaluation's weights to the results of real games, and prints src/engine/weights.c.
 *
 *   tune ARCHIVE.pgn [EPOCHS] > weights.c
 *
 * The evaluation is linear in its weights, and a logistic curve turns it into an expected score.
 * Adam minimises the squared error of that on quiet positions. It starts from textbook piece
 * values alone, so the result does not depend on the weights that are compiled in.
 *
 * Masters resign when they lose a piece for nothing, so in their games a missing piece nearly
 * always has compensation, and a plain fit finds pieces cheap. A second term therefore holds what
 * it costs, on average, to lift a piece off the board to a textbook figure. */
#define PLB_TRACE
#include <math.h>
#include <plyboard/plyboard.h>
#include <stdio.h>
#include <string.h>

#include "engine/eval_kernel.h"
#include "engine/moves.h"

enum {
    OPENING_PLIES = 10,
    SAMPLES_PER_GAME = 24,
    HELD_OUT = 20, /* one game in this many is only used to measure */
    BATCH = 8192
};

static const double CENTIPAWNS_PER_LOGIT = 130;
static const double ANCHORING = 1e-7;
static const double DECAY = 1.5e-9; /* pulls a weight that few positions use towards its start */

typedef struct {
    uint16_t weight;
    int16_t count;
} feature;

typedef struct {
    size_t first; /* of its features */
    uint16_t count;
    float middle, end; /* the shares of each half of a weight */
    float scale[2];    /* of the endgame value, by which side that favours */
    float result;
} sample;

typedef double vector[WEIGHT_COUNT][2];

/* The sum of what lifting a piece of one kind does to the counts, by the shares of the phase. */
typedef struct {
    vector change;
    double total[2];
} anchor;

typedef struct {
    anchor anchors[PLB_KING];
    sample *items;
    size_t count, capacity;
    feature *features;
    size_t feature_count, feature_capacity;
} sample_set;

/* The piece values, which are the first weights. */
static const vector start = {
    { 90, 130 }, { 380, 440 }, { 400, 470 }, { 540, 780 }, { 1180, 1420 }
};

static void *grown(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    items = plb_array_reserve(items, capacity, needed, item_size);
    if (!items) {
        fprintf(stderr, "tune: out of memory\n");
        exit(1);
    }
    return items;
}

static void count_terms(plb_sheet *sheet, const plb_board *board, int turn)
{
    plb_pawn_entry entry = { 0 };
    *sheet = (plb_sheet){ 0 };
    fill_sheet(sheet, board, turn, &entry, 1);
}

/* Notes what it would change to lift the piece on a square, if there is one. */
static void add_to_anchor(sample_set *set, const plb_state *state, size_t square)
{
    plb_kind kind = board_kind_at(&state->board, square);
    if (kind < PLB_KNIGHT || kind > PLB_QUEEN)
        return;
    plb_board lifted = state->board;
    board_clear(&lifted, bit(square));
    plb_sheet with;
    plb_sheet without;
    count_terms(&with, &state->board, state->turn);
    count_terms(&without, &lifted, state->turn);
    int sign = state->board.side[PLB_WHITE] & bit(square) ? 1 : -1;
    double phase = (double)phase_of(&state->board) / FULL_PHASE;
    for (int half = 0; half < 2; half++) {
        double share = half == 0 ? phase : 1 - phase;
        set->anchors[kind].total[half] += share;
        for (int i = 0; i < WEIGHT_COUNT; i++)
            set->anchors[kind].change[i][half] +=
                share * sign * (with.counts[i] - without.counts[i]);
    }
}

static void add_sample(sample_set *set, const plb_state *state, float result)
{
    plb_sheet sheet;
    count_terms(&sheet, &state->board, state->turn);
    float phase = (float)phase_of(&state->board) / FULL_PHASE;
    sample made = {
        .first = set->feature_count, .middle = phase, .end = 1 - phase, .result = result
    };
    for (int side = 0; side < 2; side++)
        made.scale[side] = (float)ending_scale(&sheet, side) / FULL_SCALE;

    set->features =
        grown(set->features, &set->feature_capacity, made.first + WEIGHT_COUNT, sizeof(feature));
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        if (sheet.counts[i])
            set->features[made.first + made.count++] = (feature){ i, (int16_t)sheet.counts[i] };
    }
    set->feature_count += made.count;
    set->items = grown(set->items, &set->capacity, set->count + 1, sizeof made);
    set->items[set->count++] = made;
}

/* Quiet: no check, no capture that wins material, and the player made no capture either. */
static bool is_quiet(const plb_style *style, const plb_state *state, plb_move played)
{
    if (is_noisy(state, played) || plb_state_checkers(state) || faces_mate(&state->board, 0) ||
        faces_mate(&state->board, 1))
        return false;
    plb_move moves[PLB_MAX_MOVES];
    size_t count = state_moves(state, ALL_SQUARES, state->board.side[!state->turn], moves);
    while (count > 0 && !plb_exchange_gains(style, state, moves[count - 1], 150))
        count--;
    return count == 0;
}

static void add_game(sample_set *set, const plb_game *game, plb_random *random)
{
    plb_outcome outcome = plb_game_result(game);
    plb_position position;
    plb_game_position_at(game, PLB_ROOT, &position);
    const plb_state *state = state_of(&position);
    if (outcome.reason == PLB_ACTIVE || !rules_are_orthodox(state->rules))
        return;
    plb_move scratch[PLB_MAX_MOVES];
    plb_style style;
    plb_style_choose(&style, state->rules, scratch);
    float result = outcome.winner == PLB_NO_COLOR ? 0.5F
                   : outcome.winner == PLB_WHITE  ? 1.0F
                                                  : 0.0F;
    size_t plies = plb_game_ply(game, plb_game_main_end(game));
    size_t ply = 0;
    for (plb_node node = PLB_ROOT; (node = plb_game_child(game, node)) != PLB_NO_NODE; ply++) {
        plb_move move = plb_game_move_at(game, node);
        /* Late positions are likelier to be taken, as they say more about the result. */
        if (ply >= OPENING_PLIES &&
            plb_random_below(random, plies * plies) < 2 * ply * SAMPLES_PER_GAME &&
            is_quiet(&style, state, move)) {
            add_sample(set, state, result);
            add_to_anchor(set, state, plb_random_below(random, 64));
        }
        plb_position_play_unchecked(&position, move);
    }
}

static bool read_file(void *bytes, size_t capacity, size_t *count, void *file, plb_error *error)
{
    (void)error;
    *count = fread(bytes, 1, capacity, file);
    return !ferror(file);
}

static void read_archive(FILE *file, sample_set *training, sample_set *held_out)
{
    plb_pgn_reader *reader;
    if (plb_pgn_reader_new(&reader, read_file, file, NULL, NULL) != PLB_OK)
        return;
    plb_random random = plb_random_seeded(1);
    plb_game *game;
    plb_error error;
    for (size_t number = 1;; number++) {
        plb_status status = plb_pgn_read(reader, &game, &error);
        if (status == PLB_ERR_NO_MEMORY || (status == PLB_OK && !game))
            break;
        if (game)
            add_game(number % HELD_OUT ? training : held_out, game, &random);
        else
            fprintf(stderr, "tune: skipping game %zu: %s\n", number, error.message);
        plb_game_free(game);
    }
    plb_pgn_reader_free(reader);
}

/* Returns a sample's squared error, and adds its slope to `gradient` unless that is NULL. */
static double measure(const sample_set *set, const sample *s, vector weights, vector gradient)
{
    const feature *features = set->features + s->first;
    double middle = 0;
    double end = 0;
    for (size_t i = 0; i < s->count; i++) {
        middle += weights[features[i].weight][0] * features[i].count;
        end += weights[features[i].weight][1] * features[i].count;
    }
    double end_share = s->end * s->scale[end < 0];
    double expected = 1 / (1 + exp(-(middle * s->middle + end * end_share) / CENTIPAWNS_PER_LOGIT));
    double error = expected - s->result;
    double slope = 2 * error * expected * (1 - expected) / CENTIPAWNS_PER_LOGIT;
    for (size_t i = 0; gradient && i < s->count; i++) {
        gradient[features[i].weight][0] += slope * s->middle * features[i].count;
        gradient[features[i].weight][1] += slope * end_share * features[i].count;
    }
    return error * error;
}

static double mean_error(const sample_set *set, vector weights)
{
    double sum = 0;
    for (size_t i = 0; i < set->count; i++)
        sum += measure(set, &set->items[i], weights, NULL);
    return sum / (double)set->count;
}

/* What lifting a piece costs on average, in one half of the weights. */
static double piece_worth(const anchor *a, int half, vector weights)
{
    double sum = 0;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        sum += a->change[i][half] * weights[i][half];
    return sum / a->total[half];
}

static void pull_to_anchors(const sample_set *set, vector weights, double strength, vector gradient)
{
    for (int kind = PLB_KNIGHT; kind <= PLB_QUEEN; kind++) {
        const anchor *a = &set->anchors[kind];
        for (int half = 0; half < 2 && a->total[half] > 0; half++) {
            double miss = piece_worth(a, half, weights) - start[kind - PLB_PAWN][half];
            for (int i = 0; i < WEIGHT_COUNT; i++)
                gradient[i][half] += strength * miss * a->change[i][half] / a->total[half];
        }
    }
}

typedef struct {
    vector weights, mean, variance;
    int steps;
} optimiser;

static void step(optimiser *adam, const sample_set *set, size_t first, size_t count, double rate)
{
    vector gradient = { { 0 } };
    for (size_t i = first; i < first + count; i++)
        measure(set, &set->items[i], adam->weights, gradient);
    pull_to_anchors(set, adam->weights, ANCHORING * (double)count, gradient);
    adam->steps++;
    rate *= sqrt(1 - pow(0.999, adam->steps)) / (1 - pow(0.9, adam->steps));
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        for (int half = 0; half < 2; half++) {
            double slope = gradient[i][half] / (double)count +
                           DECAY * (adam->weights[i][half] - start[i][half]);
            adam->mean[i][half] += 0.1 * (slope - adam->mean[i][half]);
            adam->variance[i][half] += 0.001 * (slope * slope - adam->variance[i][half]);
            adam->weights[i][half] -=
                rate * adam->mean[i][half] / (sqrt(adam->variance[i][half]) + 1e-12);
        }
    }
}

static void shuffle(sample_set *set, plb_random *random)
{
    for (size_t left = set->count; left > 1; left--) {
        size_t chosen = plb_random_below(random, left);
        sample last = set->items[left - 1];
        set->items[left - 1] = set->items[chosen];
        set->items[chosen] = last;
    }
}

static void fit(optimiser *adam, sample_set *training, const sample_set *held_out, int epochs)
{
    plb_random random = plb_random_seeded(2);
    memcpy(adam->weights, start, sizeof start);
    fprintf(stderr, "%zu positions, and %zu held out with an error of %.5f\n", training->count,
            held_out->count, mean_error(held_out, adam->weights));
    for (int epoch = 0; epoch < epochs; epoch++) {
        shuffle(training, &random);
        double rate = pow(0.03, (double)epoch / epochs);
        for (size_t first = 0; first < training->count; first += BATCH) {
            size_t left = training->count - first;
            step(adam, training, first, left < BATCH ? left : BATCH, rate);
        }
        fprintf(stderr, "epoch %d: held-out error %.5f\n", epoch + 1,
                mean_error(held_out, adam->weights));
    }
}

static void print_weights(vector weights)
{
#define TERM_ROW(name, count) { #name, W_##name, count },
    static const struct {
        const char *name;
        int first, count;
    } terms[] = { EVALUATION_TERMS(TERM_ROW) };
    printf("/* Written by tools/tune.c; see docs/contributors/engine.md. */\n"
           "#include \"engine/terms.h\"\n\n"
           "/* clang-format off */\nconst plb_pair plb_weights[WEIGHT_COUNT] = {\n");
    for (size_t t = 0; t < PLB_COUNT(terms); t++) {
        printf("    [W_%s] =", terms[t].name);
        for (int i = 0; i < terms[t].count; i++) {
            const double *weight = weights[terms[t].first + i];
            printf("%sS(%ld, %ld),", i % 8 == 0 && terms[t].count > 5 ? "\n    " : " ",
                   lround(weight[0]), lround(weight[1]));
        }
        printf("\n");
    }
    printf("};\n/* clang-format on */\n");
}

int main(int argc, char **argv)
{
    int epochs = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 14;
    if (argc < 2 || argc > 3 || epochs < 1) {
        fprintf(stderr, "Usage: tune ARCHIVE.pgn [EPOCHS] > weights.c\n");
        return 2;
    }
    FILE *file = fopen(argv[1], "rb");
    if (!file) {
        perror(argv[1]);
        return 1;
    }
    static sample_set training;
    static sample_set held_out;
    static optimiser adam;
    read_archive(file, &training, &held_out);
    fclose(file);
    if (training.count == 0 || held_out.count == 0) {
        fprintf(stderr, "tune: %s has too few finished games\n", argv[1]);
        return 1;
    }
    fit(&adam, &training, &held_out, epochs);
    print_weights(adam.weights);
    return 0;
}
