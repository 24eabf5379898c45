/* Changing a board by hand. None of this touches the move stack. */
#include "board.h"

static int commit(PyObject *self, const layout *fields)
{
    Board *board = (Board *)self;
    plb_error error;
    if (state_set(&board->now, board->chess, fields, &error) == PLB_OK)
        return 0;
    raise_failure(&error);
    return -1;
}

static layout layout_in(PyObject *self)
{
    return layout_of(&((Board *)self)->now);
}

static int to_passed(PyObject *object, void *square)
{
    *(plb_square *)square = PLB_NO_SQUARE;
    return object == Py_None || to_square(object, square);
}

/* The fields of plyboard._layout.Layout. */
static PyObject *get_layout(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    layout fields = layout_in(self);
    const plb_squares *kinds = fields.kinds;
    return Py_BuildValue("(NNNNNN)NNNNNIIy#y#", from_mask(kinds[PLB_PAWN]),
                         from_mask(kinds[PLB_KNIGHT]), from_mask(kinds[PLB_BISHOP]),
                         from_mask(kinds[PLB_ROOK]), from_mask(kinds[PLB_QUEEN]),
                         from_mask(kinds[PLB_KING]), from_mask(fields.white),
                         from_mask(fields.promoted), from_mask(fields.rights),
                         from_square(fields.passed), from_color(fields.turn), fields.halfmove_clock,
                         fields.move_number, fields.pockets, (Py_ssize_t)sizeof fields.pockets,
                         fields.checks_left, (Py_ssize_t)sizeof fields.checks_left);
}

static PyObject *set_layout(PyObject *self, PyObject *args)
{
    layout fields = { 0 };
    plb_squares *kinds = fields.kinds;
    const char *pockets;
    const char *checks;
    Py_ssize_t pockets_size;
    Py_ssize_t checks_size;
    if (!PyArg_ParseTuple(args, "(O&O&O&O&O&O&)O&O&O&O&O&O&O&y#y#", to_mask, &kinds[PLB_PAWN],
                          to_mask, &kinds[PLB_KNIGHT], to_mask, &kinds[PLB_BISHOP], to_mask,
                          &kinds[PLB_ROOK], to_mask, &kinds[PLB_QUEEN], to_mask, &kinds[PLB_KING],
                          to_mask, &fields.white, to_mask, &fields.promoted, to_mask,
                          &fields.rights, to_passed, &fields.passed, to_color, &fields.turn,
                          to_uint32, &fields.halfmove_clock, to_uint32, &fields.move_number,
                          &pockets, &pockets_size, &checks, &checks_size))
        return NULL;
    if (pockets_size != sizeof fields.pockets || checks_size != sizeof fields.checks_left)
        return PyErr_Format(PyExc_ValueError, "the pockets or the checks have the wrong length");
    memcpy(fields.pockets, pockets, sizeof fields.pockets);
    memcpy(fields.checks_left, checks, sizeof fields.checks_left);
    return commit(self, &fields) < 0 ? NULL : Py_NewRef(Py_None);
}

/* _put(square, piece_type, color, promoted); a type of None empties the square. */
static PyObject *put(PyObject *self, PyObject *args)
{
    plb_square square;
    plb_piece piece;
    int promoted;
    if (!PyArg_ParseTuple(args, "O&O&O&p", to_square, &square, to_kind, &piece.kind, to_color,
                          &piece.color, &promoted))
        return NULL;
    layout fields = layout_in(self);
    plb_squares place = UINT64_C(1) << square;
    for (plb_kind kind = PLB_PAWN; kind <= PLB_KING; kind++)
        fields.kinds[kind] = (fields.kinds[kind] & ~place) | (kind == piece.kind ? place : 0);
    fields.white = (fields.white & ~place) | (piece.color == PLB_WHITE ? place : 0);
    fields.promoted = (fields.promoted & ~place) | (promoted ? place : 0);
    return commit(self, &fields) < 0 ? NULL : Py_NewRef(Py_None);
}

static PyObject *reset(PyObject *self, PyObject *empty)
{
    state_reset(&((Board *)self)->now, ((Board *)self)->chess, empty == Py_True);
    Py_RETURN_NONE;
}

static PyObject *faults(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    const Board *board = (Board *)self;
    layout fields = layout_in(self);
    plb_setup setup;
    plb_error error;
    if (layout_to_setup(&fields, rules_of(board->chess, STRICT), &setup, &error) != PLB_OK)
        return raise_failure(&error);
    return PyLong_FromUnsignedLong(plb_setup_faults(&setup) |
                                   (board->now.idle_rights ? PLB_FAULT_CASTLING : 0));
}

/* ---- Attributes ---- */

/* A setter converts its value before it reads the board, as converting may change the board. */
#define DEFINE_SETTER(name, type, convert, field)                              \
    static int name(PyObject *self, PyObject *value, void *Py_UNUSED(closure)) \
    {                                                                          \
        type converted;                                                        \
        if (!convert(assigned(value), &converted))                             \
            return -1;                                                         \
        layout fields = layout_in(self);                                       \
        fields.field = converted;                                              \
        return commit(self, &fields);                                          \
    }

DEFINE_SETTER(set_turn, plb_color, to_color, turn)
DEFINE_SETTER(set_rights, plb_squares, to_mask, rights)
DEFINE_SETTER(set_promoted, plb_squares, to_mask, promoted)
DEFINE_SETTER(set_passed, plb_square, to_passed, passed)
DEFINE_SETTER(set_halfmove_clock, uint32_t, to_uint32, halfmove_clock)
DEFINE_SETTER(set_move_number, uint32_t, to_uint32, move_number)

static PyObject *get_turn(PyObject *self, void *Py_UNUSED(closure))
{
    return from_color(plb_position_turn(position_of(self)));
}

static PyObject *get_rights(PyObject *self, void *Py_UNUSED(closure))
{
    const state *now = &((Board *)self)->now;
    return from_mask(plb_position_castling_rooks(&now->position) | now->idle_rights);
}

static PyObject *get_promoted(PyObject *self, void *Py_UNUSED(closure))
{
    return from_mask(plb_position_promoted(position_of(self)));
}

static PyObject *get_passed(PyObject *self, void *Py_UNUSED(closure))
{
    return from_square(state_passed(&((Board *)self)->now));
}

static PyObject *get_halfmove_clock(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromUnsignedLong(plb_position_halfmove_clock(position_of(self)));
}

static PyObject *get_move_number(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromUnsignedLong(plb_position_move_number(position_of(self)));
}

static PyObject *get_chess960(PyObject *self, void *Py_UNUSED(closure))
{
    return PyBool_FromLong(((Board *)self)->chess.chess960);
}

static int set_chess960(PyObject *self, PyObject *value, void *Py_UNUSED(closure))
{
    Board *board = (Board *)self;
    int chess960 = assigned(value) ? PyObject_IsTrue(value) : -1;
    if (chess960 < 0 || chess960 == board->chess.chess960)
        return chess960 < 0 ? -1 : 0;
    board->chess.chess960 = chess960;
    for (size_t i = 0; i <= board->depth; i++) {
        state *changed = i < board->depth ? &board->frames[i].before : &board->now;
        layout fields = layout_of(changed);
        state_set(changed, board->chess, &fields, NULL);
    }
    return 0;
}

PyMethodDef board_edit_methods[] = {
    { "_get_layout", get_layout, METH_NOARGS, NULL },
    { "_set_layout", set_layout, METH_VARARGS, NULL },
    { "_put", put, METH_VARARGS, NULL },
    { "_reset", reset, METH_O, NULL },
    { "_faults", faults, METH_NOARGS, NULL },
    { 0 },
};

PyGetSetDef board_edit_attributes[] = {
    { "promoted", get_promoted, set_promoted, "In Crazyhouse, the pieces that were pawns.", NULL },
    { 0 },
};

PyGetSetDef board_position_attributes[] = {
    { "turn", get_turn, set_turn, "The side to move.", NULL },
    { "castling_rights", get_rights, set_rights, "The rooks that may castle, as a bitboard.",
      NULL },
    { "ep_square", get_passed, set_passed, "The square that a pawn has just passed, or None.",
      NULL },
    { "halfmove_clock", get_halfmove_clock, set_halfmove_clock,
      "The plies since a capture or a pawn's move.", NULL },
    { "fullmove_number", get_move_number, set_move_number, "The move number, from 1.", NULL },
    { "chess960", get_chess960, set_chess960, "Whether castling is as in Chess960.", NULL },
    { 0 },
};
