/* A board is a state, and the states before it. plyboard._core.BaseBoard shows only its pieces, and
 * plyboard._core.Board all of it. The package's classes of those names derive from them. */
#ifndef PLYBOARD_PYTHON_BOARD_H
#define PLYBOARD_PYTHON_BOARD_H

#include "state.h"

typedef struct {
    state before;
    PyObject *move;
} frame;

typedef struct {
    PyObject ob_base;
    state now;
    mode chess;
    frame *frames;
    size_t depth, capacity;
    PyObject *move_stack; /* a list that follows `frames`, once it has been asked for */
} Board;

extern PyTypeObject *base_board_type, *board_type;

static inline const plb_position *position_of(PyObject *board)
{
    return &((Board *)board)->now.position;
}

/* Empties the stack. This may run Python code. */
void board_clear_stack(Board *board);

/* ---- board_moves.c ---- */

/* The legal move that a Move stands for. */
static inline plb_status board_find(const Board *board, const Move *move, plb_move *native,
                                    plb_error *error)
{
    *native = move->native;
    if (move->stamp == board->now.stamp)
        return PLB_OK;
    return find_native(&board->now.position, move->fields, native, error);
}

/* Finds a move that is at least pseudo-legal, and a position of the board in which it is legal.
 * Otherwise it raises IllegalMoveError. */
bool board_find_pseudo(Board *board, Move *move, plb_position *position, plb_move *native);

/* A Move for a legal move of the board. Runs no Python code. */
PyObject *board_move(const Board *board, plb_move native);

/* ---- board_notation.c ---- */

/* Sets a board from FEN, and empties its stack. */
bool board_set_fen(Board *board, PyObject *fen);

/* ---- The tables of BaseBoard ---- */

extern PyMethodDef board_square_methods[], board_edit_methods[], board_copy_methods[],
    board_fen_methods[], board_picture_methods[];
extern PyGetSetDef board_square_attributes[], board_edit_attributes[];

/* ---- The tables that Board adds ---- */

extern PyMethodDef board_stack_methods[], board_move_methods[], board_position_methods[],
    board_notation_methods[], board_ending_methods[], board_search_methods[];
extern PyGetSetDef board_stack_attributes[], board_move_attributes[], board_position_attributes[];

bool board_init(PyObject *module);
bool board_moves_init(PyObject *module);

#endif
