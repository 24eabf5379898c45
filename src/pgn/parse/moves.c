/* The move that a word names, or why it names none. */
#include "pgn/parse/parser.h"

#include "base/reasons.h"

enum {
    LONGEST_QUOTE = 40
};

static int quoted_length(pgn_span word)
{
    return (int)(word.length < LONGEST_QUOTE ? word.length : LONGEST_QUOTE);
}

pgn_span plb_pgn_move_text(const pgn_parser *parser, pgn_span word)
{
    pgn_span text = plb_pgn_move_in(word);
    if (!letters_are_named(&parser->letters) || text.length == 0)
        return text;
    /* What a pawn promotes to may have a letter outside ASCII. */
    size_t end = text.length + (text.length < word.length && word.text[text.length] == '=');
    size_t letter =
        plb_pgn_letter_length(&parser->letters, (pgn_span){ word.text + end, word.length - end });
    return letter > 0 ? (pgn_span){ word.text, end + letter } : text;
}

/* Ends a refusal with a language in which the move is legal, if there is one. */
static void suggest_letters(pgn_parser *parser, pgn_span text, char *advice, size_t size)
{
    const char *language = letters_are_named(&parser->letters)
                               ? NULL
                               : plb_pgn_language_of(&current_line(parser)->position, text);
    plb_buffer out = plb_buffer_over(advice, size);
    if (language)
        plb_buffer_printf(&out, "; if the piece letters are %s or another language's, name them",
                          language);
}

static void refuse_word(pgn_parser *parser, pgn_span word, const char *advice)
{
    bool cut = word.text + word.length == parser->scan.end;
    plb_pgn_fault(parser, word.text, PLB_ERR_SYNTAX, reason_pgn_not_a_move, quoted_length(word),
                  word.text, cut ? ", and the input ends there" : "", advice);
}

void plb_pgn_refuse_word(pgn_parser *parser, pgn_span word)
{
    refuse_word(parser, word, "");
}

static void refuse_move(pgn_parser *parser, pgn_span text, pgn_span word, plb_status status,
                        const char *reason)
{
    const plb_position *position = &current_line(parser)->position;
    char advice[96] = "";
    if (status == PLB_ERR_SYNTAX || *text.text == 'P')
        suggest_letters(parser, text, advice, sizeof advice);
    if (status == PLB_ERR_SYNTAX)
        refuse_word(parser, word, advice);
    else
        plb_pgn_fault(parser, word.text, status, part_pgn_move,
                      (unsigned long)plb_position_move_number(position),
                      plb_position_turn(position) == PLB_WHITE ? "." : "...", quoted_length(text),
                      text.text, reason, advice);
}

/* P is a pawn in some English texts, and a knight in Dutch. A move that no knight can make tells
 * them apart for the rest of the game. */
static bool may_be_dutch(pgn_parser *parser, pgn_span text, plb_move move)
{
    if (*text.text != 'P' || plb_move_type_of(move) == PLB_MOVE_DROP ||
        plb_move_kind(move) != PLB_PAWN || parser->pawns_have_letter ||
        letters_are_named(&parser->letters))
        return false;
    parser->pawns_have_letter = true;
    pgn_letters dutch;
    plb_pgn_read_letters(&dutch, "nl", NULL);
    return plb_pgn_parse_move(&dutch, &current_line(parser)->position, text, &move, NULL) == PLB_OK;
}

plb_move plb_pgn_find_move(pgn_parser *parser, pgn_span text, pgn_span word)
{
    const plb_position *position = &current_line(parser)->position;
    plb_move move = PLB_NO_MOVE;
    plb_error error;
    plb_status status = plb_pgn_parse_move(&parser->letters, position, text, &move, &error);
    if (status == PLB_OK && !may_be_dutch(parser, text, move))
        return move;
    if (status == PLB_OK)
        refuse_move(parser, text, word, PLB_ERR_AMBIGUOUS, "P may be a pawn or a knight");
    else if (!plb_pgn_is_null_move(text))
        refuse_move(parser, text, word, status, error.message);
    else if (plb_position_null_move(position) == PLB_NO_MOVE)
        refuse_move(parser, text, word, PLB_ERR_KING_IN_CHECK, reason_cannot_pass);
    else
        return plb_position_null_move(position);
    return PLB_NO_MOVE;
}
