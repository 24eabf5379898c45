/* Tournaments. Each function's first argument is the handle, but for those that make one. */
#include "handle.h"

static void release_tournament(void *tournament)
{
    plb_tournament_free(tournament);
}

static const handle_kind tournament_kind = { "a tournament", release_tournament };

static plb_tournament *enter(PyObject *handle)
{
    return handle_enter(handle, &tournament_kind);
}

/* Turns the warning of a call that succeeded into Python's. False if that raises. */
static bool passed_on(plb_status status, const plb_error *warning)
{
    enum {
        USERS_FRAME = 3 /* above _ask() or _open(), and the public method */
    };
    if (status != PLB_OK || !warning->message[0])
        return true;
    if (!warning->line)
        return PyErr_WarnEx(PyExc_UserWarning, warning->message, USERS_FRAME) == 0;
    return PyErr_WarnFormat(PyExc_UserWarning, USERS_FRAME, "line %llu: %s",
                            (unsigned long long)warning->line, warning->message) == 0;
}

/* tournament_new(name, system, rounds, scoring, tiebreaks, black_first, seed_as_entered,
 * accelerated, knockout_draw) */
static PyObject *create(PyObject *Py_UNUSED(module), PyObject *args)
{
    plb_scoring scoring;
    plb_tournament_options options = { .size = sizeof options, .scoring = &scoring };
    int system;
    int flags[3];
    int draw;
    if (!PyArg_ParseTuple(args, "siO&(ddddd)zpppi", &options.name, &system, to_uint32,
                          &options.rounds, &scoring.win, &scoring.draw, &scoring.loss,
                          &scoring.absence, &scoring.bye, &options.tiebreaks, &flags[0], &flags[1],
                          &flags[2], &draw))
        return NULL;
    options.system = (plb_tournament_system)system;
    options.black_first = flags[0];
    options.seed_as_entered = flags[1];
    options.accelerated = flags[2];
    options.knockout_draw = (plb_knockout_draw)draw;
    plb_tournament *tournament;
    plb_error error;
    plb_status status = plb_tournament_new(&tournament, &options, &error);
    return handle_new(&tournament_kind, tournament, NULL, status, &error);
}

static PyObject *from_trf(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *bytes;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "y#", &bytes, &size))
        return NULL;
    plb_tournament *tournament;
    plb_error error;
    plb_status status = plb_tournament_from_trf(&tournament, bytes, (size_t)size, NULL, &error);
    passed_on(status, &error);
    return handle_new(&tournament_kind, tournament, NULL, status, &error);
}

static PyObject *write_trf(PyObject *Py_UNUSED(module), PyObject *handle)
{
    const plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    char *text;
    plb_error error;
    if (plb_tournament_trf(tournament, &text, &error) != PLB_OK)
        return handle_leave(handle, raise_failure(&error));
    PyObject *result = PyUnicode_FromString(text);
    plb_trf_free(text);
    return handle_leave(handle, result);
}

/* The name, the system, the rounds that are planned and recorded, and whether it is over. */
static PyObject *describe(PyObject *Py_UNUSED(module), PyObject *handle)
{
    const plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    const plb_tournament_summary *all = plb_tournament_describe(tournament);
    return handle_leave(handle,
                        Py_BuildValue("zsIIN", all->name, plb_tournament_system_name(all->system),
                                      all->rounds, all->recorded,
                                      PyBool_FromLong(plb_tournament_is_over(tournament))));
}

/* ---- Entrants ---- */

/* tournament_add(handle, name, title, rating): the entrant's number. */
static PyObject *add_entrant(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    plb_entrant_options entrant = { .size = sizeof entrant };
    plb_tournament *tournament = PyArg_ParseTuple(args, "OssO&", &handle, &entrant.name,
                                                  &entrant.title, to_uint32, &entrant.rating)
                                     ? enter(handle)
                                     : NULL;
    if (!tournament)
        return NULL;
    uint32_t number;
    plb_error error;
    plb_status status = plb_tournament_add_entrant(tournament, &entrant, &number, &error);
    return handle_leave(handle,
                        status == PLB_OK ? PyLong_FromUnsignedLong(number) : raise_failure(&error));
}

/* A list of (number, seed, name, title, rating, withdrawn), top seed first. */
static PyObject *list_entrants(PyObject *Py_UNUSED(module), PyObject *handle)
{
    const plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    size_t count = plb_tournament_entrants(tournament, NULL, 0);
    uint32_t *numbers = PyMem_Calloc(count, sizeof *numbers);
    PyObject *list = numbers ? PyList_New(0) : PyErr_NoMemory();
    if (numbers)
        plb_tournament_entrants(tournament, numbers, count);
    for (size_t i = 0; numbers && list && i < count; i++) {
        const plb_entrant *one = plb_tournament_entrant(tournament, numbers[i]);
        append_new(&list, Py_BuildValue("IIssIN", one->number, one->seed, one->name, one->title,
                                        one->rating, PyBool_FromLong(one->withdrawn)));
    }
    PyMem_Free(numbers);
    return handle_leave(handle, list);
}

static PyObject *set_withdrawn(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    uint32_t number;
    int withdrawn;
    plb_tournament *tournament =
        PyArg_ParseTuple(args, "OO&p", &handle, to_uint32, &number, &withdrawn) ? enter(handle)
                                                                                : NULL;
    if (!tournament)
        return NULL;
    plb_error error;
    plb_status status = plb_tournament_set_withdrawn(tournament, number, withdrawn, &error);
    return handle_leave(handle, none_or_failure(status, &error));
}

/* tournament_set_bye(handle, number, round, bye) */
static PyObject *set_bye(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    uint32_t number;
    uint32_t round;
    int bye;
    if (!PyArg_ParseTuple(args, "OO&O&i", &handle, to_uint32, &number, to_uint32, &round, &bye))
        return NULL;
    plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    plb_error error;
    plb_status status =
        plb_tournament_set_bye(tournament, number, round, (plb_requested_bye)bye, &error);
    return handle_leave(handle, none_or_failure(status, &error));
}

/* Converts each item of a tuple. The array is for PyMem_Free(). */
static void *array_of(PyObject *tuple, size_t item_size, int (*convert)(PyObject *, void *))
{
    Py_ssize_t count = PyTuple_Size(tuple);
    char *items = PyMem_Calloc((size_t)count, item_size);
    if (!items)
        return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < count; i++) {
        if (!convert(PyTuple_GetItem(tuple, i), items + (size_t)i * item_size)) {
            PyMem_Free(items);
            return NULL;
        }
    }
    return items;
}

static PyObject *keep_apart(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    PyObject *given;
    if (!PyArg_ParseTuple(args, "OO!", &handle, &PyTuple_Type, &given))
        return NULL;
    uint32_t *numbers = array_of(given, sizeof *numbers, to_uint32);
    plb_tournament *tournament = numbers ? enter(handle) : NULL;
    PyObject *result = NULL;
    if (tournament) {
        plb_error error;
        plb_status status =
            plb_tournament_keep_apart(tournament, numbers, (size_t)PyTuple_Size(given), &error);
        result = handle_leave(handle, none_or_failure(status, &error));
    }
    PyMem_Free(numbers);
    return result;
}

/* ---- Rounds ---- */

/* A list of (white, black, result, reason). `proposal` may be NULL. */
static PyObject *list_boards(const plb_pairing *boards, size_t count, const plb_proposal *proposal)
{
    PyObject *list = PyList_New(0);
    for (uint32_t i = 0; list && i < count; i++)
        append_new(&list, Py_BuildValue("IIss", boards[i].white, boards[i].black,
                                        plb_result_name(boards[i].result),
                                        proposal ? plb_proposal_reason(proposal, i + 1) : ""));
    return list;
}

static PyObject *pair_round(const plb_tournament *tournament, uint32_t round)
{
    plb_proposal *proposal;
    plb_error error;
    long_call call = long_call_begin();
    plb_pairing_options options = { sizeof options, long_call_stop, &call };
    plb_status status = plb_tournament_pair(tournament, round, &options, &proposal, &error);
    PyObject *list = NULL;
    if (long_call_end(&call, status, &error) && passed_on(status, &error)) {
        size_t count;
        const plb_pairing *boards = plb_proposal_pairings(proposal, &count);
        list = list_boards(boards, count, proposal);
    }
    plb_proposal_free(proposal);
    return list;
}

/* tournament_boards(handle, round, pairs): a recorded round, or a proposal for one. */
static PyObject *boards_of_round(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    uint32_t round;
    int pairs;
    const plb_tournament *tournament =
        PyArg_ParseTuple(args, "OO&p", &handle, to_uint32, &round, &pairs) ? enter(handle) : NULL;
    if (!tournament)
        return NULL;
    if (pairs)
        return handle_leave(handle, pair_round(tournament, round));
    size_t count;
    const plb_pairing *boards = plb_tournament_round(tournament, round, &count);
    return handle_leave(handle, list_boards(boards, count, NULL));
}

static int to_result(PyObject *name, void *result)
{
    for (plb_result known = 0; PyUnicode_Check(name) && plb_result_name(known); known++) {
        *(plb_result *)result = known;
        if (PyUnicode_CompareWithASCIIString(name, plb_result_name(known)) == 0)
            return 1;
    }
    PyErr_Format(PyExc_ValueError, "%R is not 1-0, 0-1, 1/2-1/2, +/-, -/+, -/- or *", name);
    return 0;
}

static int to_pairing(PyObject *given, void *pairing)
{
    plb_pairing *board = pairing;
    return PyArg_Parse(given, "(O&O&O&)", to_uint32, &board->white, to_uint32, &board->black,
                       to_result, &board->result);
}

/* tournament_set_round(handle, round, boards), where a board is (white, black, result). */
static PyObject *set_round(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    uint32_t round;
    PyObject *given;
    if (!PyArg_ParseTuple(args, "OO&O!", &handle, to_uint32, &round, &PyTuple_Type, &given))
        return NULL;
    plb_pairing *boards = array_of(given, sizeof *boards, to_pairing);
    plb_tournament *tournament = boards ? enter(handle) : NULL;
    PyObject *result = NULL;
    if (tournament) {
        plb_error error;
        plb_status status = plb_tournament_set_round(tournament, round, boards,
                                                     (size_t)PyTuple_Size(given), &error);
        result = handle_leave(handle, none_or_failure(status, &error));
    }
    PyMem_Free(boards);
    return result;
}

/* tournament_set_result(handle, round, board, result) */
static PyObject *set_result(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    uint32_t round;
    uint32_t board;
    plb_result result;
    if (!PyArg_ParseTuple(args, "OO&O&O&", &handle, to_uint32, &round, to_uint32, &board, to_result,
                          &result))
        return NULL;
    plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    plb_error error;
    plb_status status = plb_tournament_set_result(tournament, round, board, result, 0, 0, &error);
    return handle_leave(handle, none_or_failure(status, &error));
}

/* ---- Standings ---- */

static PyObject *describe_row(const plb_standings *standings, const plb_standing *row)
{
    PyObject *tiebreaks = PyList_New(0);
    for (size_t i = 0; tiebreaks && i < row->tiebreak_count; i++)
        append_new(&tiebreaks,
                   Py_BuildValue("sd", plb_standings_tiebreak(standings, i), row->tiebreaks[i]));
    return Py_BuildValue("IIsdN", row->rank, row->number, row->name, row->points, tiebreaks);
}

/* tournament_standings(handle, tiebreaks, round): a list of (rank, number, name, points,
 * tiebreaks). */
static PyObject *list_standings(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *handle;
    plb_standings_options options = { .size = sizeof options };
    if (!PyArg_ParseTuple(args, "OzO&", &handle, &options.tiebreaks, to_uint32, &options.round))
        return NULL;
    const plb_tournament *tournament = enter(handle);
    if (!tournament)
        return NULL;
    plb_standings *standings;
    plb_error error;
    long_call call = long_call_begin();
    plb_status status = plb_tournament_standings(tournament, &options, &standings, &error);
    PyObject *rows =
        long_call_end(&call, status, &error) && passed_on(status, &error) ? PyList_New(0) : NULL;
    for (size_t i = 0; rows && plb_standings_row(standings, i); i++)
        append_new(&rows, describe_row(standings, plb_standings_row(standings, i)));
    plb_standings_free(standings);
    return handle_leave(handle, rows);
}

PyMethodDef tournament_functions[] = {
    { "tournament_new", create, METH_VARARGS, NULL },
    { "tournament_from_trf", from_trf, METH_VARARGS, NULL },
    { "tournament_trf", write_trf, METH_O, NULL },
    { "tournament_describe", describe, METH_O, NULL },
    { "tournament_add", add_entrant, METH_VARARGS, NULL },
    { "tournament_entrants", list_entrants, METH_O, NULL },
    { "tournament_set_withdrawn", set_withdrawn, METH_VARARGS, NULL },
    { "tournament_set_bye", set_bye, METH_VARARGS, NULL },
    { "tournament_keep_apart", keep_apart, METH_VARARGS, NULL },
    { "tournament_boards", boards_of_round, METH_VARARGS, NULL },
    { "tournament_set_round", set_round, METH_VARARGS, NULL },
    { "tournament_set_result", set_result, METH_VARARGS, NULL },
    { "tournament_standings", list_standings, METH_VARARGS, NULL },
    { 0 },
};
