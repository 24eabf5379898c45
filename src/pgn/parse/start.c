/* The rules, the start position and the result that a game's tags give. */
#include <string.h>

#include "base/reasons.h"
#include "chess/board/rules.h"
#include "chess/board/squares.h"
#include "pgn/parse/parser.h"

/* Keeps a tag on which the game depends, and refuses a second that says otherwise. */
static void choose(pgn_parser *parser, const pgn_tag **chosen, const pgn_tag *tag)
{
    if (plb_pgn_says_nothing(tag->value))
        return;
    if (*chosen && !plb_pgn_same_value((*chosen)->value, tag->value))
        plb_pgn_fault(parser, tag->start, PLB_ERR_INVALID, reason_pgn_repeated_tag,
                      (int)tag->name.length, tag->name.text);
    *chosen = tag;
}

static void read_variant(pgn_parser *parser, const pgn_tag *tag)
{
    const plb_pgn_options *options = &parser->options;
    const char *name = plb_pgn_tag_value(parser, tag);
    const plb_rules *own = options->find_rules ? options->find_rules(name, options->user) : NULL;
    parser->variant = own ? (pgn_variant){ .rules = own } : plb_pgn_find_variant(name);
    if (!parser->variant.rules)
        plb_pgn_fault(parser, tag->value.text, PLB_ERR_INVALID, reason_unknown_variant, name);
    else if (parser->variant.needs_fen && !parser->has_fen)
        plb_pgn_fault(parser, tag->value.text, PLB_ERR_INVALID, reason_pgn_needs_fen, name);
}

/* Engine matches often leave out the Variant tag. Castling rights that only Chess960 has then
 * show it, if the FEN names the rooks' files or no pawn has moved. */
static bool is_chess960(const char *fen, plb_position *position)
{
    plb_position other;
    plb_error warning;
    if (plb_position_from_fen(&other, &plb_chess960_rules, fen, &warning) != PLB_OK ||
        warning.message[0])
        return false;
    const char *castling = fen;
    for (int field = 0; field < 2; field++) {
        castling += strspn(castling, " ");
        castling += strcspn(castling, " ");
    }
    castling += strspn(castling, " ");
    bool names_files = strcspn(castling, "ABCDEFGHabcdefgh") < strcspn(castling, " ");
    plb_squares homes = own_rank(PLB_WHITE, 2) | own_rank(PLB_BLACK, 2);
    if (!names_files && plb_position_pieces(&other, PLB_NO_COLOR, PLB_PAWN) != homes)
        return false;
    *position = other;
    return true;
}

static void read_fen(pgn_parser *parser, const pgn_tag *tag, const plb_rules *rules)
{
    plb_position *position = &parser->lines->position;
    const char *fen = plb_pgn_tag_value(parser, tag);
    plb_error error;
    plb_status status = plb_position_from_fen(position, rules, fen, &error);
    if (status != PLB_OK)
        plb_pgn_fault(parser, tag->value.text, status, part_fen_tag, error.message);
    else if (error.message[0] && parser->variant.own_castling)
        plb_pgn_fault(parser, tag->value.text, PLB_ERR_INVALID,
                      "this variant is read only where castling is as in standard chess");
    else if (error.message[0] && (rules || !is_chess960(fen, position)))
        plb_pgn_warn(parser, tag->value.text, part_fen_tag, error.message);
}

static bool is_named(const pgn_tag *tag, const char *name)
{
    return tag->name.length == strlen(name) && plb_is_word(tag->name.text, tag->name.length, name);
}

static void read_result(pgn_parser *parser, const pgn_tag *tag)
{
    parser->tag_result = plb_pgn_result_in(tag->value);
    if (parser->tag_result == PGN_NO_RESULT && !plb_pgn_says_nothing(tag->value))
        parser->tag_result_text = plb_pgn_trim(tag->value);
}

void plb_pgn_set_up(pgn_parser *parser)
{
    parser->tag_result_text = span_of("");
    const pgn_tag *fen = NULL;
    const pgn_tag *variant = NULL;
    for (size_t i = 0; i < parser->tag_count; i++) {
        const pgn_tag *tag = &parser->tags[i];
        if (is_named(tag, "fen"))
            choose(parser, &fen, tag);
        else if (is_named(tag, "variant"))
            choose(parser, &variant, tag);
        else if (parser->tag_result == PGN_NO_RESULT && tag->name.length == strlen("Result") &&
                 memcmp(tag->name.text, "Result", strlen("Result")) == 0)
            read_result(parser, tag);
    }
    parser->has_fen = fen != NULL;
    parser->variant = (pgn_variant){ .rules = parser->options.rules };
    if (variant)
        read_variant(parser, variant);
    const plb_rules *rules = parser->variant.rules;
    if (!is_sound(parser))
        return;
    if (fen)
        read_fen(parser, fen, rules);
    else if (variant && rules != plb_position_rules(&parser->usual_start))
        plb_position_start(&parser->lines->position, rules);
    else
        parser->lines->position = parser->usual_start;
    parser->start = parser->lines->position;
}
