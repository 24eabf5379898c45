/* What the other files of a board share. */
#include "board.h"

PyTypeObject *base_board_type, *board_type;

void board_clear_stack(Board *board)
{
    frame *frames = board->frames;
    size_t depth = board->depth;
    board->frames = NULL;
    board->depth = board->capacity = 0;
    /* Shortening a list to nothing cannot fail, but for want of memory. */
    if (board->move_stack && PyList_SetSlice(board->move_stack, 0, PY_SSIZE_T_MAX, NULL) < 0)
        PyErr_WriteUnraisable(board->move_stack);
    for (size_t i = 0; i < depth; i++)
        Py_DECREF(frames[i].move);
    PyMem_Free(frames);
}
