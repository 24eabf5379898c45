/* What stands where, and what it attacks. */
#include "board.h"
#include "piece.h"

static bool read_piece(PyObject *self, ONE_ARGUMENT, plb_piece *piece)
{
    plb_square square;
    if (!to_square(one_argument("square", args, nargs, kwnames), &square))
        return false;
    *piece = plb_position_piece_at(position_of(self), square);
    return true;
}

static PyObject *piece_at(PyObject *self, ONE_ARGUMENT)
{
    plb_piece piece;
    return read_piece(self, args, nargs, kwnames, &piece) ? from_piece(piece) : NULL;
}

static PyObject *piece_type_at(PyObject *self, ONE_ARGUMENT)
{
    plb_piece piece;
    return read_piece(self, args, nargs, kwnames, &piece) ? from_kind(piece.kind) : NULL;
}

static PyObject *color_at(PyObject *self, ONE_ARGUMENT)
{
    plb_piece piece;
    return read_piece(self, args, nargs, kwnames, &piece) ? from_color(piece.color) : NULL;
}

static PyObject *king(PyObject *self, ONE_ARGUMENT)
{
    plb_color color;
    if (!to_color(one_argument("color", args, nargs, kwnames), &color))
        return NULL;
    plb_squares kings = plb_position_pieces(position_of(self), color, PLB_KING);
    return from_square(kings ? 63 - __builtin_clzll(kings) : PLB_NO_SQUARE);
}

static PyObject *piece_map(PyObject *self, PyObject *args, PyObject *kwargs)
{
    static const char *names[] = { "mask", NULL };
    plb_squares mask = UINT64_MAX;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "|$O&:piece_map", (char **)names, to_mask,
                                     &mask))
        return NULL;
    plb_position position = *position_of(self);
    mask &= plb_position_pieces(&position, PLB_NO_COLOR, PLB_NO_KIND);
    PyObject *map = PyDict_New();
    while (map && mask) {
        plb_square square = 63 - __builtin_clzll(mask);
        mask ^= UINT64_C(1) << square;
        PyObject *key = from_square(square);
        PyObject *piece = key ? from_piece(plb_position_piece_at(&position, square)) : NULL;
        if (!piece || PyDict_SetItem(map, key, piece) < 0)
            Py_CLEAR(map);
        Py_XDECREF(key);
        Py_XDECREF(piece);
    }
    return map;
}

static bool has_two_arguments(Py_ssize_t count)
{
    if (count != 2)
        PyErr_SetString(PyExc_TypeError, "this method takes two arguments");
    return count == 2;
}

static PyObject *pieces(PyObject *self, PyObject *const *args, Py_ssize_t count)
{
    plb_kind kind;
    plb_color color;
    if (!has_two_arguments(count) || !to_kind(args[0], &kind) || !to_color(args[1], &color))
        return NULL;
    return from_mask(plb_position_pieces(position_of(self), color, kind));
}

static PyObject *attackers(PyObject *self, PyObject *const *args, Py_ssize_t count)
{
    plb_color color;
    plb_square square;
    if (!has_two_arguments(count) || !to_color(args[0], &color) || !to_square(args[1], &square))
        return NULL;
    return from_mask(plb_position_attackers(position_of(self), color, square));
}

static PyObject *attacks_mask(PyObject *self, ONE_ARGUMENT)
{
    plb_square square;
    if (!to_square(one_argument("square", args, nargs, kwnames), &square))
        return NULL;
    return from_mask(plb_position_attacks(position_of(self), square));
}

static PyObject *pinned(PyObject *self, PyObject *given)
{
    plb_color color;
    return to_color(given, &color) ? from_mask(plb_position_pinned(position_of(self), color))
                                   : NULL;
}

static PyObject *checkers_mask(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return from_mask(plb_position_checkers(position_of(self)));
}

static PyObject *is_check(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return PyBool_FromLong(plb_position_checkers(position_of(self)) != 0);
}

static PyObject *was_into_check(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    plb_setup setup;
    plb_setup_from_position(&setup, position_of(self));
    return PyBool_FromLong(plb_setup_checkers(&setup, !plb_setup_turn(&setup)) != 0);
}

static PyObject *clean_castling_rights(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return from_mask(plb_position_castling_rooks(position_of(self)));
}

static PyObject *has_legal_en_passant(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return PyBool_FromLong(plb_position_en_passant(position_of(self)) != PLB_NO_SQUARE);
}

static PyObject *polyglot_key(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return from_mask(plb_position_polyglot_key(position_of(self)));
}

static PyObject *position_hash(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    return from_mask(plb_position_hash(position_of(self)));
}

static PyObject *opening(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    const plb_opening *found = plb_position_opening(position_of(self));
    return found ? Py_BuildValue("ss", found->eco, found->name) : Py_NewRef(Py_None);
}

static PyObject *chess960_number(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    int number = plb_position_chess960_number(position_of(self));
    return number < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(number);
}

static const plb_kind kinds[] = { PLB_NO_KIND, PLB_PAWN,  PLB_KNIGHT, PLB_BISHOP,
                                  PLB_ROOK,    PLB_QUEEN, PLB_KING };

static PyObject *get_pieces(PyObject *self, void *kind)
{
    return from_mask(plb_position_pieces(position_of(self), PLB_NO_COLOR, *(plb_kind *)kind));
}

static PyObject *get_occupied_co(PyObject *self, void *Py_UNUSED(closure))
{
    unsigned long long black = plb_position_pieces(position_of(self), PLB_BLACK, PLB_NO_KIND);
    unsigned long long white = plb_position_pieces(position_of(self), PLB_WHITE, PLB_NO_KIND);
    return Py_BuildValue("[KK]", black, white);
}

PyMethodDef board_square_methods[] = {
    ONE_ARGUMENT_METHOD("piece_at", piece_at, "The piece on a square, or None."),
    ONE_ARGUMENT_METHOD("piece_type_at", piece_type_at, "The type of that piece, or None."),
    ONE_ARGUMENT_METHOD("color_at", color_at, "The colour of that piece, or None."),
    ONE_ARGUMENT_METHOD("king", king, "The square of that side's king, or None."),
    ONE_ARGUMENT_METHOD("attacks_mask", attacks_mask, "As attacks(), as a bitboard."),
    KEYWORD_METHOD("piece_map", piece_map, "The pieces by their squares."),
    { "_pieces", (PyCFunction)(void (*)(void))pieces, METH_FASTCALL, NULL },
    { "_attackers", (PyCFunction)(void (*)(void))attackers, METH_FASTCALL, NULL },
    { "_pinned", pinned, METH_O, NULL },
    { "_chess960_number", chess960_number, METH_NOARGS, NULL },
    { 0 },
};

PyMethodDef board_position_methods[] = {
    { "checkers_mask", checkers_mask, METH_NOARGS, "As checkers(), as a bitboard." },
    { "is_check", is_check, METH_NOARGS, "Whether the side to move is in check." },
    { "was_into_check", was_into_check, METH_NOARGS, "Whether the other side is in check." },
    { "clean_castling_rights", clean_castling_rights, METH_NOARGS,
      "The castling rights that the pieces bear out, as a bitboard of rooks." },
    { "has_legal_en_passant", has_legal_en_passant, METH_NOARGS,
      "Whether a capture en passant is legal." },
    { "_polyglot_key", polyglot_key, METH_NOARGS, NULL },
    { "_transposition_key", position_hash, METH_NOARGS, NULL },
    { "_opening", opening, METH_NOARGS, NULL },
    { 0 },
};

PyGetSetDef board_square_attributes[] = {
    { "occupied", get_pieces, NULL, NULL, (void *)&kinds[PLB_NO_KIND] },
    { "pawns", get_pieces, NULL, NULL, (void *)&kinds[PLB_PAWN] },
    { "knights", get_pieces, NULL, NULL, (void *)&kinds[PLB_KNIGHT] },
    { "bishops", get_pieces, NULL, NULL, (void *)&kinds[PLB_BISHOP] },
    { "rooks", get_pieces, NULL, NULL, (void *)&kinds[PLB_ROOK] },
    { "queens", get_pieces, NULL, NULL, (void *)&kinds[PLB_QUEEN] },
    { "kings", get_pieces, NULL, NULL, (void *)&kinds[PLB_KING] },
    { "occupied_co", get_occupied_co, NULL, "Black's pieces and White's, as bitboards.", NULL },
    { 0 },
};
