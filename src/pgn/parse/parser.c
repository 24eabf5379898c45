/* What is a game, and where it begins and ends. */
#include "pgn/parse/parser.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/reasons.h"

bool plb_pgn_parser_init(pgn_parser *parser, const plb_pgn_options *options,
                         const pgn_letters *letters)
{
    *parser = (pgn_parser){ .options = *options,
                            .letters = *letters,
                            .lines = calloc(1, sizeof(pgn_line)) };
    parser->line_capacity = parser->lines ? 1 : 0;
    plb_position_start(&parser->usual_start, options->rules);
    return parser->lines != NULL;
}

void plb_pgn_parser_free(pgn_parser *parser)
{
    for (size_t i = 0; i < parser->line_capacity; i++)
        plb_buffer_free(&parser->lines[i].notes.comment);
    plb_buffer_free(&parser->coming.comment);
    plb_buffer_free(&parser->scratch);
    plb_pgn_record_free(&parser->record);
    plb_game_free(parser->game);
    free(parser->lines);
    free(parser->tags);
}

bool plb_pgn_take_comment(pgn_parser *parser)
{
    pgn_span text;
    const char *after = plb_pgn_comment(&parser->scan, parser->at, &text);
    if (!after) {
        parser->open_comment = parser->at;
        plb_pgn_refuse_open_comment(parser);
        return false;
    }
    if (parser->keeping != PGN_KEEP_NOTHING)
        plb_pgn_build_comment(parser, text, *parser->at == ';');
    parser->at = after;
    return true;
}

/* ---- Before a game ---- */

static void reset(pgn_parser *parser, const char *at)
{
    plb_game_free(parser->game);
    parser->game = NULL;
    if (parser->keeping == PGN_KEEP_RECORD)
        plb_pgn_record_clear(&parser->record);
    parser->begin = parser->at = at;
    parser->is_game = true;
    parser->out_of_memory = parser->pawns_have_letter = false;
    parser->fault.at = parser->warning.at = parser->open_comment = parser->result_at = NULL;
    parser->tag_count = parser->depth = 0;
    parser->tag_result = parser->result = PGN_NO_RESULT;
    parser->context = PGN_AFTER_MOVE;
    parser->lines->plies = 0;
    parser->lines->node = PLB_ROOT;
    plb_pgn_clear_notes(&parser->lines->notes);
    plb_pgn_clear_notes(&parser->coming);
}

/* The start of a tag that the end of the input has cut. */
static bool starts_cut_tag(pgn_scan *scan, const char *at)
{
    pgn_span name;
    return peek(scan, at) == '[' && peek(scan, plb_pgn_tag_name(scan, at, &name)) == '\0';
}

/* Without tags, a game starts with a legal move, a numbered move, or a result on its own. */
static bool starts_movetext(pgn_parser *parser)
{
    pgn_scan *scan = &parser->scan;
    pgn_result result;
    const char *at = plb_pgn_result(scan, parser->at, &result);
    if (at) {
        char next = peek(scan, plb_pgn_skip_blanks(scan, at));
        return next == '\n' || next == '\0';
    }
    const char *after_number = NULL;
    at = parser->at;
    for (const char *after; (after = plb_pgn_move_number(scan, at));) {
        at = plb_pgn_skip_blanks(scan, after);
        after_number = after;
    }
    if (after_number)
        at = plb_pgn_skip_gap(scan, at, NULL);
    bool is_first = *parser->at == '1' && !plb_is_digit(peek(scan, parser->at + 1));
    if (is_first && starts_comment(peek(scan, at)))
        return true;
    pgn_span text = plb_pgn_move_text(parser, plb_pgn_word(scan, at));
    plb_move move;
    plb_status status =
        plb_pgn_parse_move(&parser->letters, &parser->usual_start, text, &move, NULL);
    if (after_number && !is_first && status != PLB_ERR_SYNTAX)
        plb_pgn_fault(parser, parser->at, PLB_ERR_SYNTAX, reason_pgn_stray_moves);
    bool is_mistyped = is_first && text.length > 0 && text.length < PLB_MOVE_SIZE / 2 &&
                       plb_is_digit(text.text[text.length - 1]);
    return after_number ? status != PLB_ERR_SYNTAX || is_mistyped : status == PLB_OK;
}

static void call_it_prose(pgn_parser *parser, const char *start)
{
    parser->is_game = false;
    parser->fault.at = parser->warning.at = NULL;
    plb_pgn_warn(parser, start, "skipped text that is not part of a game");
}

/* Skips the rest of the line, unless a game was joined on to it. */
static void skip_prose(pgn_parser *parser, const char *start)
{
    pgn_scan *scan = &parser->scan;
    for (char c; (c = peek(scan, parser->at)) && c != '\n'; parser->at++) {
        if (c == '[' && plb_pgn_literal(scan, parser->at, "[Event \""))
            break;
    }
    call_it_prose(parser, start);
}

/* A title such as "1. d4 games of 2021" starts as a game does, and then has tags below it. */
static bool was_a_title(pgn_parser *parser, const char *start)
{
    size_t plies = parser->lines->plies;
    return parser->tag_count == 0 && !is_sound(parser) && !parser->open_comment &&
           parser->fault.error.code == PLB_ERR_SYNTAX && parser->result == PGN_NO_RESULT &&
           (plies == 1 || plies == 2) && peek(&parser->scan, parser->at) == '[' &&
           !memchr(start, '\n', (size_t)(parser->fault.at - start));
}

/* ---- After a game ---- */

static bool only_comments_follow(pgn_scan *scan, const char *at)
{
    pgn_span text;
    while (starts_comment(peek(scan, at))) {
        at = plb_pgn_comment(scan, at, &text);
        if (!at)
            return false;
        at = plb_pgn_skip_gap(scan, at, NULL);
    }
    return at == scan->end;
}

static void take_second_result(pgn_parser *parser, const char *at, pgn_result again)
{
    if (parser->result == PGN_UNFINISHED) {
        parser->result = again;
        parser->result_at = at;
    } else if (again != parser->result && again != PGN_UNFINISHED) {
        plb_pgn_warn(parser, at, "dropped the result %s, as the game has ended %s",
                     plb_pgn_result_text(again), plb_pgn_result_text(parser->result));
    }
}

/* After its result a game keeps any further result, and comments: those before an empty
 * line, and those that no game follows. */
static void take_afterword(pgn_parser *parser, bool all)
{
    pgn_scan *scan = &parser->scan;
    bool starved = scan->starved;
    bool at_last_comments = false;
    for (;;) {
        bool apart = false;
        const char *at = plb_pgn_skip_gap(scan, parser->at, &apart);
        pgn_result again = PGN_NO_RESULT;
        const char *after = plb_pgn_result(scan, at, &again);
        if (after) {
            take_second_result(parser, at, again);
            parser->at = after;
            continue;
        }
        if (!starts_comment(peek(scan, at)))
            break;
        if (apart && !at_last_comments && !(at_last_comments = only_comments_follow(scan, at)))
            break;
        parser->at = at;
        if (!plb_pgn_take_comment(parser))
            return;
    }
    /* The game is whole, however much else follows it. */
    if (all && parser->at < scan->end)
        scan->starved = starved;
}

static void settle_result(pgn_parser *parser)
{
    bool tag_decides = parser->tag_result > PGN_UNFINISHED;
    if (tag_decides && parser->result == PGN_NO_RESULT && peek(&parser->scan, parser->at) == '\0')
        plb_pgn_warn(parser, parser->at, "the input ends without the game's result; was it cut?");
    if (tag_decides && parser->result > PGN_UNFINISHED && parser->result != parser->tag_result)
        plb_pgn_warn(parser, parser->result_at, "dropped the result %s, as the Result tag says %s",
                     plb_pgn_result_text(parser->result), plb_pgn_result_text(parser->tag_result));
    if (tag_decides)
        parser->result = parser->tag_result;
}

bool plb_pgn_parse_tags(pgn_parser *parser, const char *at)
{
    pgn_scan *scan = &parser->scan;
    reset(parser, at);
    while (starts_comment(peek(scan, parser->at))) {
        if (!plb_pgn_take_comment(parser))
            return false;
        parser->at = plb_pgn_skip_gap(scan, parser->at, NULL);
    }
    const char *start = parser->body = parser->at;
    if (plb_pgn_starts_tag(scan, start) || starts_cut_tag(scan, start)) {
        plb_pgn_take_tags(parser);
    } else if (start == scan->end || !starts_movetext(parser)) {
        skip_prose(parser, at);
        return false;
    }
    return !parser->open_comment;
}

void plb_pgn_parse_movetext(pgn_parser *parser, bool all)
{
    plb_pgn_set_up(parser);
    plb_pgn_build_start(parser);
    plb_pgn_take_movetext(parser);
    if (was_a_title(parser, parser->body)) {
        call_it_prose(parser, parser->begin);
        return;
    }
    if (parser->result != PGN_NO_RESULT)
        take_afterword(parser, all);
    settle_result(parser);
    plb_pgn_build_end(parser);
}
