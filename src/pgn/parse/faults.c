/* A game's first fault, and its first warning. */
#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "base/reasons.h"
#include "pgn/parse/parser.h"

PLB_FORMAT(4, 0)
static void remark(pgn_remark *first, const char *at, plb_status code, const char *format,
                   va_list arguments)
{
    if (first->at)
        return;
    char message[sizeof first->error.message];
    vsnprintf(message, sizeof message, format, arguments);
    plb_error_set(&first->error, code, 0, 0, "%s", message);
    first->at = at;
}

void plb_pgn_fault(pgn_parser *parser, const char *at, plb_status code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remark(&parser->fault, at, code, format, arguments);
    va_end(arguments);
}

void plb_pgn_warn(pgn_parser *parser, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remark(&parser->warning, at, PLB_OK, format, arguments);
    va_end(arguments);
}

void plb_pgn_out_of_memory(pgn_parser *parser)
{
    parser->out_of_memory = true;
    plb_pgn_fault(parser, parser->at, PLB_ERR_NO_MEMORY, "out of memory");
}

void plb_pgn_refuse_open_comment(pgn_parser *parser)
{
    plb_pgn_fault(parser, parser->open_comment, PLB_ERR_SYNTAX, reason_pgn_unclosed_comment);
}
