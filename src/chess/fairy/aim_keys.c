#include "chess/fairy/aim_keys.h"

#include <string.h>

#include "base/utf8.h"

const char *const plb_aim_keys[AIM_KEYS] = {
    "whiteFlag",      "blackFlag",      "flagRegion",     "flagRegionWhite", "flagRegionBlack",
    "flagPiece",      "flagPieceWhite", "flagPieceBlack", "extinctionValue", "extinctionPieceTypes",
    "stalemateValue",
};

static const char *const results[] = { "none", "win", "loss", "draw" };

static plb_status read_result(plb_rule_result *result, plb_rule_result first,
                              const plb_ini_entry *entry, plb_error *error)
{
    for (*result = first; *result <= RESULT_DRAW; ++*result) {
        if (plb_is_word(entry->value, strlen(entry->value), results[*result]))
            return PLB_OK;
    }
    return fail_value(entry, 0, "write %swin, loss or draw, not \"%.40s\"",
                      first == RESULT_NONE ? "none, " : "", entry->value);
}

/* A square, a rank as in "*8", or a file as in "a*". Nothing if it is none of those. */
static plb_squares read_area(const char *word, size_t length)
{
    if (length != 2 || (word[0] == '*' && word[1] == '*'))
        return 0;
    unsigned file = (unsigned)(plb_lower(word[0]) - 'a');
    unsigned rank = (unsigned)(word[1] - '1');
    plb_squares files = file < 8 ? whole_file(file) : word[0] == '*' ? ALL_SQUARES : 0;
    plb_squares ranks = rank < 8 ? whole_rank(8 * rank) : word[1] == '*' ? ALL_SQUARES : 0;
    return files & ranks;
}

static plb_status read_region(plb_squares *region, const plb_ini_entry *entry, plb_error *error)
{
    *region = 0;
    if (strcmp(entry->value, "-") == 0)
        return PLB_OK;
    for (const char *word = entry->value; *(word += strspn(word, " ,"));) {
        size_t length = strcspn(word, " ,");
        plb_squares area = read_area(word, length);
        if (!area)
            return fail_value(entry, word - entry->value,
                              "write squares, ranks or files, as in e4 *8 a*, not \"%.*s\"",
                              length < 40 ? (int)length : 40, word);
        *region |= area;
        word += length;
    }
    return PLB_OK;
}

static plb_status read_flag_piece(plb_definition *definition, int side, const plb_ini_entry *entry,
                                  plb_error *error)
{
    const char *value = entry->value;
    if (strlen(value) != 1)
        return fail_value(entry, 0, "write one letter, or * for any piece, not \"%.40s\"", value);
    definition->flag_piece[side] = NULL;
    if (*value == '*' || *value == '-')
        return PLB_OK;
    plb_defined_piece *piece = plb_definition_piece(definition, entry, value, error);
    if (!piece)
        return PLB_ERR_SYNTAX;
    definition->flag_piece[side] = piece->key;
    return PLB_OK;
}

static plb_status read_extinction_pieces(plb_definition *definition, const plb_ini_entry *entry,
                                         plb_error *error)
{
    memset(definition->extinction_pieces, 0, sizeof definition->extinction_pieces);
    definition->extinction_of_all = strchr(entry->value, '*') != NULL;
    if (strcmp(entry->value, "-") == 0)
        return PLB_OK;
    for (const char *letter = entry->value; *(letter += strspn(letter, " ,*")); letter++) {
        plb_defined_piece *piece = plb_definition_piece(definition, entry, letter, error);
        if (!piece)
            return PLB_ERR_SYNTAX;
        definition->extinction_pieces[piece - definition->pieces] = piece->key;
    }
    return PLB_OK;
}

plb_status plb_aim_key_read(plb_definition *definition, plb_aim_key key, const plb_ini_entry *entry,
                            plb_error *error)
{
    switch (key) {
    case FLAG_REGION:
        if (read_region(&definition->flag_region[PLB_WHITE], entry, error) != PLB_OK)
            return PLB_ERR_SYNTAX;
        return read_region(&definition->flag_region[PLB_BLACK], entry, error);
    case OLD_WHITE_REGION:
    case WHITE_REGION:
        return read_region(&definition->flag_region[PLB_WHITE], entry, error);
    case OLD_BLACK_REGION:
    case BLACK_REGION:
        return read_region(&definition->flag_region[PLB_BLACK], entry, error);
    case FLAG_PIECE:
        if (read_flag_piece(definition, PLB_WHITE, entry, error) != PLB_OK)
            return PLB_ERR_SYNTAX;
        return read_flag_piece(definition, PLB_BLACK, entry, error);
    case WHITE_FLAG_PIECE:
    case BLACK_FLAG_PIECE:
        return read_flag_piece(definition, key == BLACK_FLAG_PIECE, entry, error);
    case EXTINCTION_VALUE:
        return read_result(&definition->extinction, RESULT_NONE, entry, error);
    case EXTINCTION_PIECES:
        return read_extinction_pieces(definition, entry, error);
    default:
        return read_result(&definition->stalemate, RESULT_WIN, entry, error);
    }
}

static plb_status require_piece(const plb_definition *definition, plb_aim_key key,
                                const char *piece, plb_error *error)
{
    if (!piece || plb_definition_letter(definition, piece))
        return PLB_OK;
    return plb_fail_at(error, PLB_ERR_INVALID, definition->section->line, 0,
                       "%s has no %s, which its inherited %s names", definition->section->name,
                       piece, plb_aim_keys[key]);
}

plb_status plb_aim_keys_check(const plb_definition *definition, plb_error *error)
{
    plb_status status = PLB_OK;
    for (int side = 0; side < 2 && status == PLB_OK; side++) {
        if (definition->flag_region[side])
            status = require_piece(definition, FLAG_PIECE, definition->flag_piece[side], error);
    }
    for (size_t i = 0; i < LETTERS && status == PLB_OK; i++) {
        if (definition->extinction != RESULT_NONE)
            status = require_piece(definition, EXTINCTION_PIECES, definition->extinction_pieces[i],
                                   error);
    }
    return status;
}

static void write_region(plb_squares region, plb_buffer *out)
{
    for (plb_squares left = region; left;) {
        size_t square = first_square(left);
        const char *name = plb_square_name((plb_square)square);
        bool rank = !(whole_rank(square) & ~region);
        bool file = !rank && !(whole_file(square) & ~region);
        plb_buffer_printf(out, "%s%c%c", left == region ? "" : " ", rank ? '*' : name[0],
                          file ? '*' : name[1]);
        left &= ~(rank ? whole_rank(square) : file ? whole_file(square) : bit(square));
    }
}

void plb_aim_keys_write(const plb_definition *definition, plb_buffer *out)
{
    for (int side = 0; side < 2; side++) {
        if (!definition->flag_region[side])
            continue;
        const char *piece = definition->flag_piece[side];
        plb_buffer_printf(out, "%s = %c\n%s = ", plb_aim_keys[WHITE_FLAG_PIECE + side],
                          piece ? plb_definition_letter(definition, piece) : '*',
                          plb_aim_keys[WHITE_REGION + side]);
        write_region(definition->flag_region[side], out);
        plb_buffer_put(out, '\n');
    }
    if (definition->extinction != RESULT_NONE) {
        plb_buffer_printf(out, "%s = %s\n%s = %s", plb_aim_keys[EXTINCTION_VALUE],
                          results[definition->extinction], plb_aim_keys[EXTINCTION_PIECES],
                          definition->extinction_of_all ? "*" : "");
        for (int i = 0; i < LETTERS; i++) {
            if (plb_definition_counts_extinct(definition, &definition->pieces[i]))
                plb_buffer_put(out, (char)('a' + i));
        }
        plb_buffer_put(out, '\n');
    }
    if (definition->stalemate != RESULT_DRAW)
        plb_buffer_printf(out, "%s = %s\n", plb_aim_keys[STALEMATE_VALUE],
                          results[definition->stalemate]);
}
