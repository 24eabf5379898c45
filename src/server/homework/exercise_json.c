/* What a solver is told of an exercise. */
#include <plyboard/annotation.h>

#include "server/homework/exercise.h"
#include "server/homework/mate.h"
#include "server/util/answers.h"
#include "server/util/json.h"

enum {
    MOST_SHAPES = 64
};

void exercise_put_task(plb_json_writer *out, const exercise *self)
{
    const plb_rules *rules = plb_position_rules(plb_game_position(self->game));
    exercise_place start = exercise_start(self);
    int64_t moves = (int64_t)(self->length + exercise_is_solvers_turn(&start)) / 2;
    bool checkmate =
        self->mates && plb_position_outcome(plb_game_position(self->game)).reason == PLB_CHECKMATE;
    plb_json_put_string(out, "variant", plb_rules_name(rules));
    answer_pieces(out, rules);
    plb_json_put_string(out, "side", self->side == PLB_WHITE ? "white" : "black");
    json_put_index(out, "mate_in", checkmate && moves <= MATE_MOST_MOVES ? moves : -1);
}

/* Appends a comment's words, without commands such as [%eval] and [%cal]. */
static void append_words(plb_buffer *words, const char *comment)
{
    bool gap = true;
    for (const char *at = comment; at && *at; at++) {
        const char *command_end = at[0] == '[' && at[1] == '%' ? strchr(at, ']') : NULL;
        if (command_end || strchr(" \t\r\n", *at)) {
            at = command_end ? command_end : at;
            gap = true;
            continue;
        }
        if (gap && words->length > 0)
            plb_buffer_put(words, ' ');
        plb_buffer_put(words, *at);
        gap = false;
    }
}

static bool gives_away(plb_arrow arrow, plb_move move)
{
    return move && arrow.to == plb_move_to(move) &&
           (arrow.from == plb_move_from(move) || arrow.from == arrow.to);
}

static void put_shapes(plb_json_writer *out, const char *comment, plb_move secret)
{
    static const char *const colors[] = { [PLB_ARROW_GREEN] = "green",
                                          [PLB_ARROW_RED] = "red",
                                          [PLB_ARROW_YELLOW] = "yellow",
                                          [PLB_ARROW_BLUE] = "blue" };
    plb_arrow arrows[MOST_SHAPES];
    size_t count = plb_comment_arrows(comment, arrows, MOST_SHAPES);
    plb_json_open_array(out, "shapes");
    for (size_t i = 0; i < count && i < MOST_SHAPES; i++) {
        if (gives_away(arrows[i], secret))
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "from", plb_square_name(arrows[i].from));
        plb_json_put_string(out, "to", plb_square_name(arrows[i].to));
        plb_json_put_string(out, "color", colors[arrows[i].color]);
        plb_json_close(out);
    }
    plb_json_close(out);
}

/* The solver's next move in the main line, which may come after a reply. */
static plb_move next_to_find(exercise_place at)
{
    if (!exercise_is_solvers_turn(&at) && exercise_main_move(&at))
        exercise_play(&at, exercise_main_move(&at));
    return exercise_main_move(&at);
}

void exercise_put_step(plb_json_writer *out, const char *key, exercise_place *at, plb_move move,
                       bool discreet)
{
    plb_json_open_object(out, key);
    if (move) {
        answer_move(out, &at->position, move);
        exercise_play(at, move);
    }
    answer_position(out, &at->position);
    const char *comment = plb_game_comment(at->exercise->game, at->node, PLB_COMMENT_AFTER);
    plb_buffer words = { 0 };
    append_words(&words, plb_game_comment(at->exercise->game, at->node, PLB_COMMENT_BEFORE));
    append_words(&words, comment);
    json_put_text_or_null(out, "comment", plb_buffer_text(&words));
    plb_buffer_free(&words);
    put_shapes(out, comment, discreet ? next_to_find(*at) : PLB_NO_MOVE);
    plb_json_close(out);
}
