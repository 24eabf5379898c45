#include "pgn/parser.h"

void plb_pgn_take_plain_moves(pgn_parser *parser)
{
    (void)parser;
}
