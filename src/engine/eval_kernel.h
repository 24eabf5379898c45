/* The whole evaluation. Each evaluate_*.c compiles it for one kind of processor, and the tuner
 * compiles it with PLB_TRACE. */
#ifndef PLB_ENGINE_EVAL_KERNEL_H
#define PLB_ENGINE_EVAL_KERNEL_H

#include "engine/eval_endings.h"
#include "engine/eval_pawns.h"
#include "engine/eval_pieces.h"

/* Fills a zeroed sheet. `entry` is used if it is this board's, and replaced if not. */
PLB_INLINE void fill_sheet(plb_sheet *sheet, const plb_board *board, int turn,
                           plb_pawn_entry *entry, uint64_t key)
{
    sheet->board = board;
    sheet->occupied = board_occupied(board);
    open_sheet(sheet, PLB_WHITE);
    open_sheet(sheet, PLB_BLACK);
    if (entry->key != key) {
        entry->key = key;
        entry->passed = judge_structure(sheet, PLB_WHITE) | judge_structure(sheet, PLB_BLACK);
        entry->score = sheet->score;
    }
    sheet->score = entry->score;
    judge_army(sheet, PLB_WHITE);
    judge_army(sheet, PLB_BLACK);
    judge_passers(sheet, PLB_WHITE, turn, entry->passed);
    judge_passers(sheet, PLB_BLACK, turn, entry->passed);
    judge_threats(sheet, PLB_WHITE);
    judge_threats(sheet, PLB_BLACK);
    judge_attack(sheet, PLB_WHITE);
    judge_attack(sheet, PLB_BLACK);
    credit(sheet, turn, W_TEMPO, 1);
}

PLB_INLINE int evaluate_board(const plb_board *board, int turn, const plb_pawn_cache *cache,
                              plb_evaluation_mode mode)
{
    bool endings = mode == EVALUATE_ORTHODOX;
    if (PLB_UNLIKELY(endings && faces_mate(board, !turn)))
        return mating_value(board, turn);
    if (PLB_UNLIKELY(endings && faces_mate(board, turn)))
        return -mating_value(board, !turn);

    plb_sheet sheet = { 0 };
    uint64_t key = pawn_key(board, board->pawns | board->kings);
    fill_sheet(&sheet, board, turn, &cache->entries[key >> 40 & cache->mask], key);
    int phase = mode == EVALUATE_MIDDLEGAME ? FULL_PHASE : phase_of(board);
    int end = end_value(sheet.score);
    int scale = endings ? ending_scale(&sheet, end < 0 ? PLB_BLACK : PLB_WHITE) : FULL_SCALE;
    if (scale == 0)
        return 0;
    end = end * scale / FULL_SCALE;
    int value = (middle_value(sheet.score) * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    return turn == PLB_WHITE ? value : -value;
}

#endif
