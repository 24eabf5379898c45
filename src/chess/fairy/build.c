/* From a section of a variant file to a table of rules. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "chess/fairy/fairy.h"
#include "chess/fairy/section.h"
#include "chess/fairy/summary.h"

/* One block holds it all. The summary and the definition follow the last kind. */
typedef struct {
    plb_made_rules made;
    plb_piece_set pieces;
    plb_fairy fairy;
    char name[LONGEST_VARIANT_NAME + 1];
    char start_fen[PLB_FEN_SIZE];
    plb_fairy_kind kinds[];
} file_rules;

/* Numbers the fairy kinds in the order of their letters. */
static void set_pieces(file_rules *block, const plb_definition *definition)
{
    plb_kind next = FIRST_FAIRY_KIND;
    for (int i = 0; i < LETTERS; i++) {
        const plb_defined_piece *piece = &definition->pieces[i];
        if (!piece->key)
            continue;
        plb_kind kind = piece->betza ? next++ : piece->usual;
        block->pieces.kind[i] = (uint8_t)kind;
        block->pieces.letter[kind] = (char)('A' + i);
        block->pieces.name[kind] = piece->key;
        for (int side = 0; side < 2; side++) {
            block->fairy.promotions[side] |= (uint32_t)piece->promotion[side] << kind;
            if (piece->key == definition->flag_piece[side])
                block->fairy.aims.flag_kind[side] = kind;
        }
        if (plb_definition_counts_extinct(definition, piece))
            block->fairy.aims.extinction_kinds |= UINT32_C(1) << kind;
        if (!piece->betza)
            continue;
        plb_fairy_kind *fairy = &block->kinds[kind - FIRST_FAIRY_KIND];
        plb_buffer name = plb_buffer_over(fairy->name, sizeof fairy->name);
        plb_piece_name_write(piece, block->pieces.letter[kind], &name);
        block->pieces.name[kind] = fairy->name;
        snprintf(fairy->betza, sizeof fairy->betza, "%s", piece->betza);
        plb_betza_read(&fairy->movement, piece->betza, NULL);
    }
}

static bool has_aims(const plb_definition *definition)
{
    return definition->flag_region[PLB_WHITE] || definition->flag_region[PLB_BLACK] ||
           definition->extinction != RESULT_NONE || definition->stalemate != RESULT_DRAW;
}

/* Sets all of them but the kinds that go by a letter. */
static void set_aims(file_rules *block, const plb_definition *definition)
{
    plb_aims *aims = &block->fairy.aims;
    memcpy(aims->flag_region, definition->flag_region, sizeof aims->flag_region);
    aims->extinction = definition->extinction;
    aims->extinction_kinds = (uint32_t)definition->extinction_of_all << ANY_KIND;
    plb_rules *table = &block->made.rules;
    table->end = plb_aims_end;
    table->stalemate_wins = definition->stalemate == RESULT_WIN;
    table->stalemate_loses = definition->stalemate == RESULT_LOSS;
}

static plb_status set_start(file_rules *block, const plb_definition *definition, plb_error *error)
{
    const plb_ini_entry *entry = &definition->start;
    plb_position start;
    plb_error fault;
    if (plb_position_from_fen(&start, &block->made.rules, entry->value, &fault) == PLB_OK) {
        plb_position_fen(&start, block->start_fen, sizeof block->start_fen);
        return PLB_OK;
    }
    if (entry->line == 0)
        return plb_fail_at(error, PLB_ERR_INVALID, definition->section->line, 0,
                           "%s needs a startFen, as it lacks a piece of the usual start",
                           block->name);
    return plb_fail_at(error, PLB_ERR_INVALID, entry->line,
                       entry->value_column + (fault.column ? fault.column - 1 : 0), "%s: %s",
                       entry->key, fault.message);
}

/* `texts` has the summary, a NUL, and the definition. */
static plb_status build(const plb_definition *definition, const plb_buffer *texts,
                        const plb_rules **rules, plb_error *error)
{
    size_t kinds = 0;
    for (size_t i = 0; i < LETTERS; i++)
        kinds += definition->pieces[i].betza != NULL;
    file_rules *block = calloc(1, sizeof *block + kinds * sizeof *block->kinds + texts->length + 1);
    if (!block)
        return plb_fail_memory(error);
    snprintf(block->name, sizeof block->name, "%s", definition->section->name);
    block->fairy = (plb_fairy){ .kinds = block->kinds, .double_step = definition->double_step };

    plb_rules *table = plb_rules_derive(&block->made, &plb_fairy_rules);
    table->name = table->title = block->name;
    table->summary = memcpy(block->kinds + kinds, texts->data, texts->length);
    block->made.definition = table->summary + strlen(table->summary) + 1;
    table->start_fen = block->start_fen;
    table->pieces = &block->pieces;
    table->fairy = &block->fairy;
    table->castling = definition->chess960 ? PLB_CASTLING_CHESS960 : PLB_CASTLING_EITHER;
    table->ordinary_kings = !plb_definition_has_king(definition);
    if (!definition->castling || table->ordinary_kings)
        table->castling = PLB_CASTLING_NONE;

    if (has_aims(definition))
        set_aims(block, definition);
    set_pieces(block, definition);
    plb_status status = set_start(block, definition, error);
    if (status == PLB_OK)
        *rules = table;
    else
        plb_rules_release(table);
    return status;
}

static plb_status refuse_name(const plb_variant_file *file, const char *name, plb_error *error)
{
    char names[160];
    plb_buffer list = plb_buffer_over(names, sizeof names);
    size_t listed = 0;
    for (; listed < file->section_count && list.length < 100; listed++)
        plb_buffer_printf(&list, "%s%s", listed > 0 ? ", " : "", file->sections[listed].name);
    if (listed < file->section_count)
        plb_buffer_puts(&list, " and more");
    if (!name)
        return plb_fail(error, PLB_ERR_ARGUMENT, "name one of the file's variants: %s", names);
    return plb_fail(error, PLB_ERR_ARGUMENT, "the file has no variant \"%.40s\"; it has %s", name,
                    names);
}

plb_status plb_variant_file_rules(const plb_variant_file *file, const char *name,
                                  const plb_rules **rules, plb_error *error)
{
    *rules = NULL;
    if (!name && file->section_count == 1)
        name = file->sections[0].name;
    const plb_ini_section *section = name ? plb_ini_find(file, name) : NULL;
    if (!section)
        return refuse_name(file, name, error);
    if (plb_rules_find(section->name))
        return plb_fail_at(error, PLB_ERR_INVALID, section->line, 0,
                           "\"%s\" names a built-in variant; choose another name", section->name);
    plb_definition definition;
    plb_status status = plb_definition_read(&definition, file, section, error);
    if (status != PLB_OK)
        return status;
    if (!plb_definition_has_king(&definition) && !has_aims(&definition))
        return plb_fail_at(error, PLB_ERR_INVALID, section->line, 0,
                           "%s has no king and no other way to win; add king = k, a "
                           "flagRegion or an extinctionValue",
                           section->name);

    plb_buffer texts = { 0 };
    plb_summary_write(&definition, &texts);
    plb_buffer_put(&texts, '\0');
    plb_definition_write(&definition, &texts);
    status = texts.failed ? plb_fail_memory(error) : build(&definition, &texts, rules, error);
    plb_buffer_free(&texts);
    return status;
}

const char *plb_rules_definition(const plb_rules *rules)
{
    return rules && rules->made ? rules->made->definition : NULL;
}

const char *plb_rules_kind_betza(const plb_rules *rules, plb_kind kind)
{
    if (kind < FIRST_FAIRY_KIND || !plb_rules_kind_name(rules, kind))
        return NULL;
    return rules->fairy->kinds[kind - FIRST_FAIRY_KIND].betza;
}
