/* Results: those that PGN lacks, and whether the last position allows the recorded one. */
#include <plyboard/mate.h>

#include "base/reasons.h"
#include "chess/board/state.h"
#include "pgn/parse/parser.h"

enum {
    RESULT_NODES = 100000
};

/* ---- Results as arbiters write them ---- */

/* Whether only comments, and perhaps a "*", stand between here and the next game. */
static bool ends_game(pgn_scan *scan, const char *at, bool star_may_follow)
{
    pgn_span text;
    for (bool apart = false;;) {
        at = plb_pgn_skip_gap(scan, at, &apart);
        char c = peek(scan, at);
        if (!starts_comment(c))
            return c == '\0' || (c == '*' && star_may_follow) || plb_pgn_starts_tag(scan, at);
        at = plb_pgn_comment(scan, at, &text);
        if (!at)
            return false;
    }
}

static const char *as_in_the_tag(pgn_parser *parser)
{
    pgn_span tagged = parser->tag_result_text;
    if (tagged.length == 0 || plb_lower(*tagged.text) != plb_upper(*tagged.text))
        return NULL;
    for (size_t i = 0; i < tagged.length; i++) {
        if (peek(&parser->scan, parser->at + i) != tagged.text[i])
            return NULL;
    }
    return parser->at + tagged.length;
}

static bool tag_has_scores(const pgn_parser *parser, int scores)
{
    pgn_span tagged = parser->tag_result_text;
    pgn_scan scan = { .end = tagged.text + tagged.length };
    int its = 0;
    return tagged.length > 0 && plb_pgn_arbiters_result(&scan, tagged.text, &its) && its == scores;
}

/* 0-0 is also castling, -- a null move, and +/- and its like are glyphs. */
static bool has_other_meaning(pgn_span text, int scores)
{
    if (memchr(text.text, ':', text.length) || plb_lower(text.text[text.length - 1]) == 'f')
        return false;
    bool has_signs = !plb_is_digit(*text.text) && *text.text != '\xc2';
    return scores == 0 ? !memchr(text.text, '/', text.length) : has_signs;
}

bool plb_pgn_take_arbiters_result(pgn_parser *parser)
{
    if (parser->depth > 0 || plb_lower(*parser->at) != plb_upper(*parser->at))
        return false;
    bool unplayed =
        parser->lines->plies == 0 && !parser->has_fen && parser->context != PGN_AFTER_NUMBER;
    const char *after = as_in_the_tag(parser);
    if (!after) {
        int scores = 0;
        after = plb_pgn_arbiters_result(&parser->scan, parser->at, &scores);
        if (!after || (has_other_meaning(span_between(parser->at, after), scores) && !unplayed &&
                       !tag_has_scores(parser, scores)))
            return false;
    }
    if (!ends_game(&parser->scan, after, unplayed))
        return false;
    if (parser->tag_result_text.length == 0 && parser->tag_result <= PGN_UNFINISHED)
        plb_pgn_warn(parser, parser->at,
                     "dropped the result %.*s, which PGN keeps only in the Result tag",
                     (int)(after - parser->at < 24 ? after - parser->at : 24), parser->at);
    parser->result = PGN_UNFINISHED;
    parser->result_at = parser->at;
    parser->at = after;
    return true;
}

/* ---- The result and the board ---- */

static plb_color winner_of(pgn_result result)
{
    return result == PGN_WHITE_WINS   ? PLB_WHITE
           : result == PGN_BLACK_WINS ? PLB_BLACK
                                      : PLB_NO_COLOR;
}

plb_outcome plb_pgn_outcome(const pgn_parser *parser)
{
    const plb_position *last = &parser->lines->position;
    if (parser->result <= PGN_UNFINISHED && plb_position_count_moves(last) > 0)
        return (plb_outcome){ PLB_ACTIVE, PLB_NO_COLOR };
    plb_outcome shown = plb_position_outcome(last);
    plb_color winner = winner_of(parser->result);
    if (parser->result <= PGN_UNFINISHED || (shown.reason != PLB_ACTIVE && shown.winner == winner))
        return shown;
    return (plb_outcome){ PLB_UNKNOWN_REASON, winner };
}

/* What could not happen at some point of a game cannot happen later, so the last position also
 * shows a game that was dead before its end. */
static void check_win(pgn_parser *parser, const char *at, plb_color winner)
{
    const plb_position *position = &parser->lines->position;
    plb_mate_options options = { sizeof options, .max_nodes = RESULT_NODES };
    plb_mate_answer answer;
    if (plb_position_can_mate(position, winner, &options, &answer, NULL) != PLB_OK)
        plb_pgn_out_of_memory(parser);
    else if (answer.verdict == PLB_MATE_NO)
        plb_pgn_fault(parser, at, PLB_ERR_INVALID, reason_pgn_cannot_win,
                      plb_pgn_result_text(parser->result), side_name(winner),
                      rules_are_orthodox(plb_position_rules(position)) ? "mate" : "win");
}

void plb_pgn_check_result(pgn_parser *parser)
{
    if (!parser->is_game || !is_sound(parser) || parser->result <= PGN_UNFINISHED)
        return;
    const char *at = parser->result_at ? parser->result_at : parser->begin;
    const char *result = plb_pgn_result_text(parser->result);
    plb_color winner = winner_of(parser->result);
    const plb_position *last = &parser->lines->position;
    if (parser->variant.own_stalemate && plb_position_count_moves(last) == 0 &&
        plb_position_pieces(last, plb_position_turn(last), PLB_NO_KIND))
        return;

    plb_outcome shown = plb_position_outcome(&parser->lines->position);
    if (is_color(shown.winner) && shown.winner != winner)
        plb_pgn_fault(parser, at, PLB_ERR_INVALID, reason_pgn_other_winner, result,
                      side_name(shown.winner),
                      shown.reason == PLB_CHECKMATE ? "mated" : "won by the variant's rule");
    else if (is_color(winner) && shown.reason == PLB_STALEMATE)
        plb_pgn_fault(parser, at, PLB_ERR_INVALID, reason_pgn_stalemate, result);
    else if (is_color(winner))
        check_win(parser, at, winner);
}
