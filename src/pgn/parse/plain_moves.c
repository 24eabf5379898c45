/* Hands runs of everyday moves to the inner loop that suits the processor. */
#include "chess/movegen/kernels.h"
#include "pgn/parse/parser.h"
#include "pgn/parse/plain_run.h"

enum {
    LONGEST_LOG = 256
};

static size_t run(plb_state *state, const char **from, const char *end, size_t most,
                  const pgn_run_log *log)
{
#ifdef PLB_WITH_X86_KERNELS
    if (state->movegen != &plb_portable_movegen)
        return plb_pgn_take_run_bmi2(state, from, end, most, log);
#endif
    return take_run(state, from, end, most, log);
}

/* A run of the main line that goes into the record. */
static size_t run_and_record(pgn_parser *parser, plb_state *state)
{
    pgn_record *record = &parser->record;
    size_t plies = parser->lines->plies;
    if (!plb_pgn_record_reserve(record, plies + LONGEST_LOG)) {
        plb_pgn_out_of_memory(parser);
        return 0;
    }
    pgn_span comments[LONGEST_LOG];
    pgn_run_log log = { record->moves + plies, comments };
    size_t count = run(state, &parser->at, parser->scan.end, LONGEST_LOG, &log);
    for (size_t i = 0; i < count; i++) {
        if (!comments[i].text)
            continue;
        pgn_span text = plb_pgn_trim(comments[i]);
        if (text.length > 0 && !plb_pgn_record_note(record, plies + i, PGN_NOTE_AFTER, text))
            plb_pgn_out_of_memory(parser);
    }
    return count;
}

/* Whether something that was said of a move still waits to be kept, which a run cannot do. */
static bool has_waiting_notes(const pgn_parser *parser, const pgn_line *line)
{
    return parser->coming.comment.length > 0 || line->notes.comment.length > 0 ||
           line->notes.glyph_count > 0 || parser->context != PGN_AFTER_MOVE;
}

void plb_pgn_take_plain_moves(pgn_parser *parser)
{
    pgn_line *line = current_line(parser);
    plb_state *state = mutable_state(&line->position);
    bool keeps = parser->keeping == PGN_KEEP_RECORD;
    if (!rules_are_orthodox(state->rules) || parser->coming.glyph_count > 0 ||
        letters_are_named(&parser->letters) || (keeps && has_waiting_notes(parser, line)))
        return;
    plb_position first = line->position;
    const char *start = parser->at;
    size_t count = keeps && parser->depth == 0
                       ? run_and_record(parser, state)
                       : run(state, &parser->at, parser->scan.end, SIZE_MAX, NULL);
    if (count == 0)
        return;
    line->before = first;
    line->run = start;
    line->behind = count - 1;
    line->plies += count;
    line->notes.glyph_count = 0;
    parser->context = PGN_AFTER_MOVE;
}

const plb_position *plb_pgn_position_before(pgn_parser *parser, pgn_line *line)
{
    if (line->behind > 0)
        run(mutable_state(&line->before), &line->run, parser->scan.end, line->behind, NULL);
    line->behind = 0;
    return &line->before;
}
