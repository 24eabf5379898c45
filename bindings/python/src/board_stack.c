/* Playing moves and taking them back. */
#include "board.h"

enum {
    FIRST_CAPACITY = 16
};

static bool reserve(Board *board, size_t depth)
{
    if (depth <= board->capacity)
        return true;
    size_t capacity = depth < FIRST_CAPACITY ? FIRST_CAPACITY : depth + depth / 2;
    frame *frames = capacity < PY_SSIZE_T_MAX / sizeof *frames
                        ? PyMem_Realloc(board->frames, capacity * sizeof *frames)
                        : NULL;
    if (!frames) {
        PyErr_NoMemory();
        return false;
    }
    board->frames = frames;
    board->capacity = capacity;
    return true;
}

/* Keeps the state before a move. Runs no Python code. */
static inline bool keep(Board *board, PyObject *move)
{
    if (!reserve(board, board->depth + 1) ||
        (board->move_stack && PyList_Append(board->move_stack, move) < 0))
        return false;
    frame *top = &board->frames[board->depth++];
    top->before = board->now;
    top->move = Py_NewRef(move);
    return true;
}

static PyObject *push_null(Board *board, PyObject *move)
{
    state after = board->now;
    plb_move null = plb_position_null_move(&after.position);
    if (null != PLB_NO_MOVE && is_strict(&after.position, board->chess)) {
        plb_position_play_unchecked(&after.position, null);
        state_renew(&after);
    } else { /* the side that passes is in check, or the board may become valid */
        layout fields = layout_of(&after);
        fields.rights &= ~after.idle_rights;
        fields.passed = PLB_NO_SQUARE;
        fields.halfmove_clock++;
        fields.move_number += fields.turn == PLB_BLACK;
        fields.turn = !fields.turn;
        plb_error error;
        if (state_set(&after, board->chess, &fields, &error) != PLB_OK)
            return raise_failure(&error);
    }
    if (!keep(board, move))
        return NULL;
    board->now = after;
    Py_RETURN_NONE;
}

/* Plays any move that is at least pseudo-legal, on any board. */
static PyObject *push_unusual(Board *board, Move *move)
{
    if (is_null_move(move->fields))
        return push_null(board, (PyObject *)move);
    state after;
    plb_move native;
    if (!board_find_pseudo(board, move, &after.position, &native))
        return NULL;
    move_fields usual = fields_of(&after.position, board->chess.chess960, native);
    plb_position_play_unchecked(&after.position, native);
    state_renew(&after);
    if (!is_strict(&after.position, board->chess)) {
        layout fields = layout_of(&after);
        plb_error error;
        if (state_set(&after, board->chess, &fields, &error) != PLB_OK)
            return raise_failure(&error);
    }
    PyObject *kept = same_fields(usual, move->fields) ? Py_NewRef((PyObject *)move)
                                                      : move_new(usual, PLB_NO_MOVE, 0);
    bool done = kept && keep(board, kept);
    if (done)
        board->now = after;
    Py_XDECREF(kept);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *push(PyObject *self, ONE_ARGUMENT)
{
    Board *board = (Board *)self;
    Move *move = as_move(one_argument("move", args, nargs, kwnames));
    if (!move)
        return NULL;
    plb_move native = move->native;
    bool is_usual = move->stamp == board->now.stamp ||
                    (find_native(&board->now.position, move->fields, &native, NULL) == PLB_OK &&
                     plb_move_type_of(native) != PLB_MOVE_CASTLING);
    if (!is_usual || !is_strict(&board->now.position, board->chess))
        return push_unusual(board, move);
    if (!keep(board, (PyObject *)move))
        return NULL;
    plb_position_play_unchecked(&board->now.position, native);
    state_renew(&board->now);
    Py_RETURN_NONE;
}

static PyObject *pop(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    Board *board = (Board *)self;
    if (board->depth == 0)
        return PyErr_Format(PyExc_IndexError, "pop from empty move stack");
    const frame *top = &board->frames[--board->depth];
    PyObject *move = top->move;
    board->now = top->before;
    if (board->move_stack &&
        PyList_SetSlice(board->move_stack, (Py_ssize_t)board->depth, PY_SSIZE_T_MAX, NULL) < 0)
        Py_CLEAR(move);
    return move;
}

static PyObject *peek(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    Board *board = (Board *)self;
    if (board->depth == 0)
        return PyErr_Format(PyExc_IndexError, "the move stack is empty");
    return Py_NewRef(board->frames[board->depth - 1].move);
}

static PyObject *clear_stack(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    board_clear_stack((Board *)self);
    Py_RETURN_NONE;
}

/* _copy_from(source, moves): takes the source's state, and at most that many of its last moves.
 * With a negative number it takes the state before all of them. */
static PyObject *copy_from(PyObject *self, PyObject *args)
{
    Board *board = (Board *)self;
    Board *source;
    Py_ssize_t wanted;
    if (!PyArg_ParseTuple(args, "O!n", base_board_type, &source, &wanted))
        return NULL;
    if (board->depth > 0 || board->chess.variant != source->chess.variant)
        return PyErr_Format(PyExc_ValueError, "a copy needs a new board of the same variant");
    size_t depth = wanted < 0 ? 0 : (size_t)wanted < source->depth ? (size_t)wanted : source->depth;
    if (!reserve(board, depth))
        return NULL;
    board->chess = source->chess;
    for (size_t i = source->depth - depth; i < source->depth; i++) {
        board->now = source->frames[i].before;
        if (!keep(board, source->frames[i].move))
            return NULL;
    }
    board->now = wanted < 0 && source->depth > 0 ? source->frames[0].before : source->now;
    Py_RETURN_NONE;
}

static PyObject *get_move_stack(PyObject *self, void *Py_UNUSED(closure))
{
    Board *board = (Board *)self;
    if (!board->move_stack) {
        PyObject *list = PyList_New(0);
        for (size_t i = 0; list && i < board->depth; i++)
            append_new(&list, Py_NewRef(board->frames[i].move));
        if (!list || board->move_stack) /* making the list can run code that makes another */
            return list;
        board->move_stack = list;
    }
    return Py_NewRef(board->move_stack);
}

PyMethodDef board_copy_methods[] = {
    { "_copy_from", copy_from, METH_VARARGS, NULL },
    { 0 },
};

PyMethodDef board_stack_methods[] = {
    ONE_ARGUMENT_METHOD("push", push,
                        "push($self, move)\n--\n\n"
                        "Plays a pseudo-legal or null move. Any other raises IllegalMoveError."),
    { "pop", pop, METH_NOARGS, "Takes the last move back, and returns it." },
    { "peek", peek, METH_NOARGS, "The last move." },
    { "clear_stack", clear_stack, METH_NOARGS, "Forgets the moves that led here." },
    { 0 },
};

PyGetSetDef board_stack_attributes[] = {
    { "move_stack", get_move_stack, NULL, "The moves that have been played, to read.", NULL },
    { 0 },
};
