/* plyboard._core, the compiled part of the package. Its objects and tables are global, and the GIL
 * guards them, so an interpreter with a GIL of its own cannot load it. */
#include "board.h"
#include "handle.h"
#include "piece.h"

#include <stdio.h>
#include <string.h>

static PyObject *squares_of(PyObject *Py_UNUSED(module), PyObject *given)
{
    plb_squares mask;
    if (!to_mask(given, &mask))
        return NULL;
    char squares[64];
    Py_ssize_t count = 0;
    for (; mask; mask &= mask - 1)
        squares[count++] = (char)__builtin_ctzll(mask);
    return PyBytes_FromStringAndSize(squares, count);
}

static bool add_argument(PyObject *arguments, const plb_error *error, const char *name)
{
    char text[2 * sizeof error->message];
    plb_error_argument(error, name, text, sizeof text);
    PyObject *value = PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
    bool added = value && PyDict_SetItemString(arguments, name, value) == 0;
    Py_XDECREF(value);
    return added;
}

static PyObject *reason_of(PyObject *Py_UNUSED(module), PyObject *given)
{
    const char *message;
    if (!PyArg_Parse(given, "y", &message))
        return NULL;
    plb_error error = { 0 };
    snprintf(error.message, sizeof error.message, "%s", message);
    PyObject *arguments = PyDict_New();
    const char *name;
    for (size_t i = 0; arguments && (name = plb_error_argument_name(&error, i)); i++) {
        if (!add_argument(arguments, &error, name))
            Py_CLEAR(arguments);
    }
    return arguments ? Py_BuildValue("zN", plb_error_id(&error), arguments) : NULL;
}

static PyMethodDef functions[] = {
    { "reason_of", reason_of, METH_O, NULL },
    { "squares_of", squares_of, METH_O, NULL },
    { 0 },
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "plyboard._core",
    .m_size = -1,
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    PyMethodDef *const tables[] = { engine_functions, pgn_functions, snakes_functions,
                                    tournament_functions, NULL };
    PyObject *module = PyModule_Create(&definition);
    bool done = module && support_init() && state_init() && move_init(module) &&
                piece_init(module) && board_init(module) && board_moves_init(module) &&
                handle_init(module) &&
                PyModule_AddStringConstant(module, "version", plb_version()) == 0;
    for (size_t i = 0; done && tables[i]; i++)
        done = PyModule_AddFunctions(module, tables[i]) == 0;
    if (!done)
        Py_CLEAR(module);
    return module;
}
