/* The types themselves: making, freeing, and gathering the methods of the other files. */
#include "board.h"

static PyObject *variant_attribute;

static PyObject *create(PyTypeObject *type, PyObject *Py_UNUSED(args), PyObject *Py_UNUSED(kwargs))
{
    PyObject *number = PyObject_GetAttr((PyObject *)type, variant_attribute);
    long variant = number ? PyLong_AsLong(number) : -1;
    Py_XDECREF(number);
    if (!is_variant(variant))
        return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_ValueError, "no variant %ld", variant);
    Board *board = (Board *)PyType_GenericAlloc(type, 0);
    if (board) {
        board->chess.variant = (uint8_t)variant;
        state_reset(&board->now, board->chess, false);
    }
    return (PyObject *)board;
}

static int initialize(PyObject *self, PyObject *args, PyObject *kwargs)
{
    static const char *names[] = { "fen", "chess960", NULL };
    Board *board = (Board *)self;
    PyObject *fen = NULL;
    int chess960 = 0;
    if (!kwargs && PyTuple_Size(args) == 1)
        fen = PyTuple_GetItem(args, 0);
    else if (!PyArg_ParseTupleAndKeywords(args, kwargs, "|O$p:Board", (char **)names, &fen,
                                          &chess960))
        return -1;
    if (board->depth > 0)
        board_clear_stack(board);
    bool has_fen = fen && fen != Py_None;
    if (!has_fen || board->chess.chess960 != chess960) {
        board->chess.chess960 = chess960;
        state_reset(&board->now, board->chess, fen == Py_None);
    }
    return !has_fen || board_set_fen(board, fen) ? 0 : -1;
}

static int traverse(PyObject *self, visitproc visit, void *arg)
{
    Board *board = (Board *)self;
    Py_VISIT(Py_TYPE(self));
    Py_VISIT(board->move_stack);
    for (size_t i = 0; i < board->depth; i++)
        Py_VISIT(board->frames[i].move);
    return 0;
}

static int clear(PyObject *self)
{
    Py_CLEAR(((Board *)self)->move_stack);
    board_clear_stack((Board *)self);
    return 0;
}

static void deallocate(PyObject *self)
{
    PyObject_GC_UnTrack(self);
    clear(self);
    free_object(self);
}

static PyType_Spec base_spec = {
    .name = "plyboard._core.BaseBoard",
    .basicsize = sizeof(Board),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .slots =
        (PyType_Slot[]){
            { Py_tp_new, create },
            { Py_tp_init, initialize },
            { Py_tp_traverse, traverse },
            { Py_tp_clear, clear },
            { Py_tp_dealloc, deallocate },
            { 0 },
        },
};

static PyType_Spec spec = {
    .name = "plyboard._core.Board",
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .slots = (PyType_Slot[]){ { Py_tp_base, NULL }, { 0 } },
};

/* Each list ends with NULL. */
typedef struct {
    PyMethodDef *methods[8];
    PyGetSetDef *attributes[4];
} tables;

static const tables base_tables = {
    { board_square_methods, board_edit_methods, board_copy_methods, board_fen_methods,
      board_picture_methods },
    { board_square_attributes, board_edit_attributes },
};

static const tables board_tables = {
    { board_stack_methods, board_move_methods, board_position_methods, board_notation_methods,
      board_ending_methods, board_search_methods },
    { board_stack_attributes, board_move_attributes, board_position_attributes },
};

/* Releases `value`, which may be NULL. */
static bool define(PyTypeObject *type, const char *name, PyObject *value)
{
    bool done = value && PyObject_SetAttrString((PyObject *)type, name, value) == 0;
    Py_XDECREF(value);
    return done;
}

static bool define_methods(PyTypeObject *type, PyMethodDef *method)
{
    for (; method->ml_name; method++) {
        if (!define(type, method->ml_name, PyDescr_NewMethod(type, method)))
            return false;
    }
    return true;
}

static bool define_attributes(PyTypeObject *type, PyGetSetDef *attribute)
{
    for (; attribute->name; attribute++) {
        if (!define(type, attribute->name, PyDescr_NewGetSet(type, attribute)))
            return false;
    }
    return true;
}

static PyTypeObject *add_board_type(PyObject *module, PyType_Spec *from, const tables *parts)
{
    PyTypeObject *type = add_type(module, from);
    bool done = type != NULL;
    for (size_t i = 0; done && parts->methods[i]; i++)
        done = define_methods(type, parts->methods[i]);
    for (size_t i = 0; done && parts->attributes[i]; i++)
        done = define_attributes(type, parts->attributes[i]);
    return done ? type : NULL;
}

/* The interpreter calls a C method directly only on an object of the very class that defines it. So
 * plyboard.Board defines the stack's methods again, for itself. */
static PyObject *adopt_stack_methods(PyObject *Py_UNUSED(module), PyObject *class)
{
    if (!PyType_Check(class) || !PyType_IsSubtype((PyTypeObject *)class, board_type))
        return PyErr_Format(PyExc_TypeError, "expected a class of board, not %R", class);
    return define_methods((PyTypeObject *)class, board_stack_methods) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *variant_number(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *name;
    if (!PyArg_ParseTuple(args, "s", &name))
        return NULL;
    const plb_rules *rules;
    plb_error error;
    if (plb_rules_named(&rules, name, &error) != PLB_OK)
        return raise_failure(&error);
    size_t index = 0;
    while (plb_rules_at(index) != rules)
        index++;
    return PyLong_FromSize_t(index);
}

static PyObject *variant_start(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned char variant;
    if (!PyArg_ParseTuple(args, "b", &variant))
        return NULL;
    plb_position start;
    plb_position_start(&start, plb_rules_at(variant));
    char fen[PLB_FEN_SIZE];
    plb_position_fen(&start, fen, sizeof fen);
    return PyUnicode_FromString(fen);
}

static PyMethodDef functions[] = {
    { "variant_start", variant_start, METH_VARARGS, NULL },
    { "adopt_stack_methods", adopt_stack_methods, METH_O, NULL },
    { "variant_number", variant_number, METH_VARARGS, NULL },
    { 0 },
};

bool board_init(PyObject *module)
{
    variant_attribute = PyUnicode_InternFromString("_variant");
    base_board_type = variant_attribute ? add_board_type(module, &base_spec, &base_tables) : NULL;
    if (!base_board_type || !define(base_board_type, "_variant", PyLong_FromLong(0)))
        return false;
    spec.slots[0].pfunc = base_board_type;
    board_type = add_board_type(module, &spec, &board_tables);
    return board_type && PyModule_AddFunctions(module, functions) == 0;
}
