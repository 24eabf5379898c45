/* FEN, EPD and SAN. */
#include "board.h"

/* ---- FEN ---- */

bool board_set_fen(Board *board, PyObject *fen)
{
    if (!PyUnicode_Check(fen)) {
        PyErr_Format(PyExc_TypeError, "expected FEN as a str, not %R", fen);
        return false;
    }
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(fen, &length);
    if (!text)
        return false;
    plb_position position;
    plb_error warning;
    if (board->chess.variant == 0 && is_plain_fen(text, (size_t)length) &&
        plb_position_from_fen(&position, rules_of(board->chess, STRICT), text, &warning) ==
            PLB_OK &&
        !warning.message[0]) {
        board->now.position = position;
        state_renew(&board->now);
        if (board->depth > 0)
            board_clear_stack(board);
        return true;
    }
    PyObject *result = PyObject_CallMethod((PyObject *)board, "_set_unusual_fen", "(O)", fen);
    Py_XDECREF(result);
    return result != NULL;
}

static PyObject *set_fen(PyObject *self, ONE_ARGUMENT)
{
    PyObject *fen = one_argument("fen", args, nargs, kwnames);
    return fen && board_set_fen((Board *)self, fen) ? Py_NewRef(Py_None) : NULL;
}

/* _read_fen(text): takes any board that the library reads, and keeps an idle en passant square. */
static PyObject *read_fen(PyObject *self, PyObject *args)
{
    Board *board = (Board *)self;
    const char *text;
    if (!PyArg_ParseTuple(args, "s", &text))
        return NULL;
    plb_setup setup;
    plb_error error;
    state read;
    if (plb_setup_from_fen(&setup, rules_of(board->chess, RELAXED), text, &error) != PLB_OK ||
        plb_setup_to_position(&setup, &read.position, &error) != PLB_OK)
        return raise_failure(&error);
    state_renew(&read);
    layout fields = layout_of(&read);
    fields.passed = plb_setup_en_passant(&setup);
    return none_or_failure(state_set(&board->now, board->chess, &fields, &error), &error);
}

static PyObject *write_fen(PyObject *self, PyObject *shredder)
{
    char text[PLB_FEN_SIZE];
    size_t length = (shredder == Py_True ? plb_position_shredder_fen
                                         : plb_position_fen)(position_of(self), text, sizeof text);
    return PyUnicode_FromStringAndSize(text, (Py_ssize_t)length);
}

static PyObject *fen(PyObject *self, PyObject *args, PyObject *kwargs)
{
    if (!kwargs && PyTuple_Size(args) == 0)
        return write_fen(self, Py_False);
    PyObject *method = PyObject_GetAttrString(self, "_custom_fen");
    PyObject *result = method ? PyObject_Call(method, args, kwargs) : NULL;
    Py_XDECREF(method);
    return result;
}

static PyObject *chess960_fen(PyObject *Py_UNUSED(self), PyObject *args)
{
    int number;
    if (!PyArg_ParseTuple(args, "i", &number))
        return NULL;
    plb_position position;
    plb_error error;
    if (plb_position_chess960(&position, number, &error) != PLB_OK)
        return raise_failure(&error);
    char text[PLB_FEN_SIZE];
    plb_position_fen(&position, text, sizeof text);
    return PyUnicode_FromString(text);
}

/* ---- EPD's operations ---- */

static PyObject *operation_of(const plb_epd_operation *operation)
{
    PyObject *operands = PyList_New(0);
    for (size_t i = 0; operands && i < operation->operand_count; i++)
        append_new(&operands, PyUnicode_FromString(operation->operands[i]));
    return Py_BuildValue("sN", operation->opcode, operands);
}

/* _read_operations(epd): a list of (opcode, operands). */
static PyObject *read_operations(PyObject *self, PyObject *args)
{
    const char *line;
    if (!PyArg_ParseTuple(args, "s", &line))
        return NULL;
    plb_epd *epd;
    plb_error error;
    if (plb_epd_parse(&epd, rules_of(((Board *)self)->chess, RELAXED), line, &error) != PLB_OK)
        return raise_failure(&error);
    PyObject *operations = PyList_New(0);
    for (size_t i = 0; operations && i < epd->operation_count; i++)
        append_new(&operations, operation_of(&epd->operations[i]));
    plb_epd_free(epd);
    return operations;
}

/* ---- SAN ---- */

static PyObject *write_move(Board *board, PyObject *given, bool is_long)
{
    Move *move = as_move(given);
    if (move && is_null_move(move->fields))
        return PyUnicode_FromString("--");
    plb_position position;
    plb_move native;
    if (!move || !board_find_pseudo(board, move, &position, &native))
        return NULL;
    char text[PLB_MOVE_SIZE];
    size_t length =
        (is_long ? plb_position_lan : plb_position_san)(&position, native, text, sizeof text);
    return PyUnicode_FromStringAndSize(text, (Py_ssize_t)length);
}

static PyObject *san(PyObject *self, ONE_ARGUMENT)
{
    return write_move((Board *)self, one_argument("move", args, nargs, kwnames), false);
}

static PyObject *lan(PyObject *self, ONE_ARGUMENT)
{
    return write_move((Board *)self, one_argument("move", args, nargs, kwnames), true);
}

/* Why python-chess does not read a text as the move that the library has made of it, or NULL. */
static const char *misspelling(san_shape shape, plb_move move)
{
    if (shape == PAWN_SAN && plb_move_kind(move) != PLB_PAWN)
        return "no pawn can go there, and a bishop is B";
    if (shape == PUSH_SAN && plb_move_from(move) % 8 != plb_move_to(move) % 8)
        return "a pawn's capture starts with its file";
    if (shape == PIECE_SAN && plb_move_type_of(move) == PLB_MOVE_CASTLING)
        return "castling is O-O or O-O-O";
    return NULL;
}

static PyObject *parse_san(PyObject *self, ONE_ARGUMENT)
{
    const Board *board = (Board *)self;
    const plb_position *position = &board->now.position;
    PyObject *given = one_argument("san", args, nargs, kwnames);
    Py_ssize_t length;
    const char *text = given ? PyUnicode_AsUTF8AndSize(given, &length) : NULL;
    if (!text)
        return NULL;
    san_shape shape =
        shape_of_san(text, (size_t)length, plb_position_pocket(position, PLB_WHITE, PLB_PAWN) >= 0);
    if (shape == NULL_SAN)
        return move_new((move_fields){ 0 }, PLB_NO_MOVE, 0);
    static const plb_error not_san = { .code = PLB_ERR_SYNTAX,
                                       .message = "write a move like e4, Nf3, O-O or e8=Q" };
    if (shape == NOT_SAN)
        return raise_refusal("san", given, NULL, &not_san);
    plb_move native;
    plb_error error;
    if (plb_position_parse_move(position, text, &native, &error) != PLB_OK)
        return raise_refusal("san", given, position, &error);
    if (misspelling(shape, native)) {
        error = (plb_error){ .code = PLB_ERR_ILLEGAL };
        PyOS_snprintf(error.message, sizeof error.message, "%s", misspelling(shape, native));
        return raise_refusal("san", given, position, &error);
    }
    return board_move(board, native);
}

PyMethodDef board_fen_methods[] = {
    { "_read_fen", read_fen, METH_VARARGS, NULL },
    { "_write_fen", write_fen, METH_O, NULL },
    { "_chess960_fen", chess960_fen, METH_VARARGS, NULL },
    { 0 },
};

PyMethodDef board_notation_methods[] = {
    ONE_ARGUMENT_METHOD("set_fen", set_fen, "Sets the board from FEN, or raises ValueError."),
    KEYWORD_METHOD("fen", fen,
                   "fen($self, *, shredder=False, en_passant='legal', promoted=None)\n--\n\n"
                   "The position as FEN."),
    ONE_ARGUMENT_METHOD("san", san, "A move of this position in standard algebraic notation."),
    ONE_ARGUMENT_METHOD("lan", lan, "A move of this position in long algebraic notation."),
    ONE_ARGUMENT_METHOD("parse_san", parse_san,
                        "The legal or null move that a text names. Raises InvalidMoveError, "
                        "IllegalMoveError or AmbiguousMoveError."),
    { "_read_operations", read_operations, METH_VARARGS, NULL },
    { 0 },
};
