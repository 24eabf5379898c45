#include "chess/fairy/section.h"

#include <string.h>

#include "base/utf8.h"
#include "chess/fairy/aim_keys.h"
#include "chess/fairy/betza.h"
#include "chess/variants/standard.h"

enum {
    MOST_ANCESTORS = 32
};

#define USUAL(name, kind)              \
    {                                  \
        .key = (name), .usual = (kind) \
    }
#define NAMED(name, moves)              \
    {                                   \
        .key = (name), .betza = (moves) \
    }
#define CUSTOM(number)                               \
    {                                                \
        .key = "customPiece" #number, .custom = true \
    }

/* Every key that defines a piece. The usual kinds come first, in the order of their numbers. */
static const plb_defined_piece piece_keys[] = {
    USUAL("pawn", PLB_PAWN),
    USUAL("knight", PLB_KNIGHT),
    USUAL("bishop", PLB_BISHOP),
    USUAL("rook", PLB_ROOK),
    USUAL("queen", PLB_QUEEN),
    USUAL("king", PLB_KING),
    NAMED("aiwok", "RNF"),
    NAMED("alfil", "A"),
    NAMED("amazon", "QN"),
    NAMED("archbishop", "BN"),
    NAMED("bers", "RF"),
    NAMED("biskni", "mBcN"),
    NAMED("breakthrough", "fmWfF"),
    NAMED("centaur", "KN"),
    NAMED("chancellor", "RN"),
    NAMED("clobber", "cW"),
    NAMED("commoner", "K"),
    NAMED("dragonHorse", "BW"),
    NAMED("fers", "F"),
    NAMED("fersAlfil", "FA"),
    NAMED("gold", "WfF"),
    NAMED("immobile", ""),
    NAMED("knibis", "mNcB"),
    NAMED("kniroo", "mNcR"),
    NAMED("lance", "fR"),
    NAMED("rookni", "mRcN"),
    NAMED("shogiKnight", "fN"),
    NAMED("shogiPawn", "fW"),
    NAMED("silver", "FfW"),
    NAMED("soldier", "fsW"),
    NAMED("wazir", "W"),
    CUSTOM(1),
    CUSTOM(2),
    CUSTOM(3),
    CUSTOM(4),
    CUSTOM(5),
    CUSTOM(6),
    CUSTOM(7),
    CUSTOM(8),
    CUSTOM(9),
    CUSTOM(10),
    CUSTOM(11),
    CUSTOM(12),
    CUSTOM(13),
    CUSTOM(14),
    CUSTOM(15),
    CUSTOM(16),
    CUSTOM(17),
    CUSTOM(18),
    CUSTOM(19),
    CUSTOM(20),
    CUSTOM(21),
    CUSTOM(22),
    CUSTOM(23),
    CUSTOM(24),
    CUSTOM(25),
};

/* The other keys, in the order in which they take effect, wherever they stand in the section. */
typedef enum {
    MAX_RANK,
    MAX_FILE,
    START_FEN,
    CASTLING,
    CHESS960,
    DOUBLE_STEP,
    PROMOTIONS,
    WHITE_PROMOTIONS,
    BLACK_PROMOTIONS,
    SETTINGS
} setting;

static const char *const setting_keys[SETTINGS] = {
    "maxRank",
    "maxFile",
    "startFen",
    "castling",
    "chess960",
    "doubleStep",
    "promotionPieceTypes",
    "promotionPieceTypesWhite",
    "promotionPieceTypesBlack",
};

/* These change no rule: they are for Fairy-Stockfish's displays, and for its evaluation. */
static const char *const ignored_keys[] = {
    "variantTemplate", "pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg",
};

/* A section's entries by their keys. */
typedef struct {
    const plb_ini_entry *pieces[PLB_COUNT(piece_keys)];
    const plb_ini_entry *settings[SETTINGS];
    const plb_ini_entry *aims[AIM_KEYS];
    const plb_ini_entry *ignored[PLB_COUNT(ignored_keys)];
} sorted_entries;

#define fail_key(entry, ...) \
    plb_fail_at(error, PLB_ERR_SYNTAX, (entry)->line, (entry)->key_column, __VA_ARGS__)

static bool is(const char *text, const char *word)
{
    return plb_is_word(text, strlen(text), word);
}

static const plb_ini_entry **place_for(sorted_entries *sorted, const char *key)
{
    for (size_t i = 0; i < PLB_COUNT(piece_keys); i++) {
        if (is(key, piece_keys[i].key))
            return &sorted->pieces[i];
    }
    for (size_t i = 0; i < SETTINGS; i++) {
        if (is(key, setting_keys[i]))
            return &sorted->settings[i];
    }
    for (size_t i = 0; i < AIM_KEYS; i++) {
        if (is(key, plb_aim_keys[i]))
            return &sorted->aims[i];
    }
    for (size_t i = 0; i < PLB_COUNT(ignored_keys); i++) {
        if (is(key, ignored_keys[i]))
            return &sorted->ignored[i];
    }
    return NULL;
}

static plb_status sort_entry(sorted_entries *sorted, const plb_ini_entry *entry, plb_error *error)
{
    if (!entry->value)
        return fail_key(entry, "\"%.60s\" is not a line of the form key = value", entry->key);
    const plb_ini_entry **place = place_for(sorted, entry->key);
    if (!place)
        return fail_key(entry, "the key \"%.60s\" is not supported", entry->key);
    if (*place)
        return fail_key(entry, "%s is already set on line %u", entry->key,
                        (unsigned)(*place)->line);
    *place = entry;
    return PLB_OK;
}

/* ---- Pieces ---- */

/* Reads what follows a piece's letter. */
static plb_status read_movement(plb_defined_piece *piece, const plb_ini_entry *entry,
                                plb_error *error)
{
    const char *rest = entry->value + 1 + strspn(entry->value + 1, " ");
    if (!piece->custom && *rest == ':')
        return fail_value(entry, 1, "Betza notation is not supported here, only in %s",
                          "customPiece1 to customPiece25");
    if (piece->custom ? *rest != ':' : *rest != '\0')
        return fail_value(entry, 0, "write %s, not \"%.40s\"",
                          piece->custom ? "a letter and its Betza notation, as in z:ZW"
                                        : "one letter",
                          entry->value);
    if (!piece->custom)
        return PLB_OK;
    piece->betza = rest + 1 + strspn(rest + 1, " ");
    plb_movement movement;
    plb_error fault;
    if (plb_betza_read(&movement, piece->betza, &fault) != PLB_OK)
        return fail_value(entry, piece->betza - entry->value + fault.column - 1, "%s",
                          fault.message);
    return PLB_OK;
}

/* A piece that moves to a free letter stays a promotion. One that takes a used letter replaces its
 * holder, which is then none, even if it is the same piece: so Fairy-Stockfish has it. */
static plb_status read_piece(plb_definition *definition, plb_defined_piece piece,
                             const plb_ini_entry *entry, plb_error *error)
{
    plb_defined_piece *place = plb_definition_slot(definition, entry->value[0]);
    if (!place && strcmp(entry->value, "-") != 0)
        return fail_value(entry, 0, "write a letter, or - for no such piece, not \"%.40s\"",
                          entry->value);
    if (place)
        *place = (plb_defined_piece){ 0 };
    for (size_t i = 0; i < LETTERS; i++) {
        if (definition->pieces[i].key == piece.key) {
            piece = definition->pieces[i];
            definition->pieces[i] = (plb_defined_piece){ 0 };
        }
    }
    if (!place)
        return PLB_OK;
    *place = piece;
    return read_movement(place, entry, error);
}

static plb_status read_pieces(plb_definition *definition, const sorted_entries *sorted,
                              plb_error *error)
{
    const plb_ini_entry *users[LETTERS] = { 0 };
    for (size_t i = 0; i < PLB_COUNT(piece_keys); i++) {
        const plb_ini_entry *entry = sorted->pieces[i];
        plb_status status = entry ? read_piece(definition, piece_keys[i], entry, error) : PLB_OK;
        if (status != PLB_OK)
            return status;
        if (!entry || entry->value[0] == '-')
            continue;
        const plb_ini_entry **user = &users[plb_lower(entry->value[0]) - 'a'];
        if (*user)
            return fail_value(entry, 0, "%s has the letter %c too, on line %u", (*user)->key,
                              entry->value[0], (unsigned)(*user)->line);
        *user = entry;
    }
    return PLB_OK;
}

/* ---- Settings ---- */

static plb_status read_switch(bool *value, const plb_ini_entry *entry, plb_error *error)
{
    *value = is(entry->value, "true");
    if (*value || is(entry->value, "false"))
        return PLB_OK;
    return fail_value(entry, 0, "write true or false, not \"%.40s\"", entry->value);
}

static plb_status read_promotions(plb_definition *definition, int side, const plb_ini_entry *entry,
                                  plb_error *error)
{
    for (size_t i = 0; i < LETTERS; i++)
        definition->pieces[i].promotion[side] = false;
    if (strcmp(entry->value, "-") == 0)
        return PLB_OK;
    for (const char *letter = entry->value; *letter; letter++) {
        if (*letter == ' ' || *letter == ',')
            continue;
        plb_defined_piece *piece = plb_definition_piece(definition, entry, letter, error);
        if (!piece)
            return PLB_ERR_SYNTAX;
        if (piece->usual == PLB_PAWN || piece->usual == PLB_KING)
            return fail_value(entry, letter - entry->value, "promotion to a %s is not supported",
                              piece->key);
        piece->promotion[side] = true;
    }
    return PLB_OK;
}

static plb_status read_setting(plb_definition *definition, setting key, const plb_ini_entry *entry,
                               plb_error *error)
{
    switch (key) {
    case START_FEN:
        definition->start = *entry;
        return PLB_OK;
    case CASTLING:
        return read_switch(&definition->castling, entry, error);
    case CHESS960:
        return read_switch(&definition->chess960, entry, error);
    case DOUBLE_STEP:
        return read_switch(&definition->double_step, entry, error);
    case PROMOTIONS:
        if (read_promotions(definition, PLB_WHITE, entry, error) != PLB_OK)
            return PLB_ERR_SYNTAX;
        return read_promotions(definition, PLB_BLACK, entry, error);
    case WHITE_PROMOTIONS:
    case BLACK_PROMOTIONS:
        return read_promotions(definition, key == BLACK_PROMOTIONS, entry, error);
    default:
        if (is(entry->value, "8") || (key == MAX_FILE && is(entry->value, "h")))
            return PLB_OK;
        return fail_value(entry, 0, "only the 8x8 board is supported, not \"%.40s\"", entry->value);
    }
}

static plb_status read_section(plb_definition *definition, const plb_variant_file *file,
                               const plb_ini_section *section, plb_error *error)
{
    sorted_entries sorted = { 0 };
    plb_status status = PLB_OK;
    for (size_t i = 0; i < section->count && status == PLB_OK; i++)
        status = sort_entry(&sorted, &file->entries[section->first + i], error);
    if (status == PLB_OK)
        status = read_pieces(definition, &sorted, error);
    for (setting key = 0; key < SETTINGS && status == PLB_OK; key++) {
        if (sorted.settings[key])
            status = read_setting(definition, key, sorted.settings[key], error);
    }
    for (plb_aim_key key = 0; key < AIM_KEYS && status == PLB_OK; key++) {
        if (sorted.aims[key])
            status = plb_aim_key_read(definition, key, sorted.aims[key], error);
    }
    return status;
}

/* ---- Inheritance ---- */

/* For the first of a line of sections, whose parent is not in the file. */
static plb_status inherit_built_in(plb_definition *definition, const plb_ini_section *section,
                                   plb_error *error)
{
    if (!section->parent)
        return PLB_OK;
    const plb_rules *parent = plb_rules_find(section->parent);
    definition->castling = !is(section->parent, "nocastle");
    definition->chess960 = parent == &plb_chess960_rules;
    if (definition->castling && !rules_are_orthodox(parent))
        return plb_fail_at(error, PLB_ERR_SYNTAX, section->line, 0,
                           "the parent \"%.40s\" is not supported; it can be chess, fischerandom, "
                           "nocastle or a variant further up in the file",
                           section->parent);
    for (plb_kind kind = PLB_PAWN; kind <= PLB_KING; kind++) {
        plb_defined_piece *piece = &definition->pieces[plb_standard_pieces.letter[kind] - 'A'];
        *piece = piece_keys[kind - PLB_PAWN];
        piece->promotion[PLB_WHITE] = piece->promotion[PLB_BLACK] =
            kind != PLB_PAWN && kind != PLB_KING;
    }
    return PLB_OK;
}

plb_status plb_definition_read(plb_definition *definition, const plb_variant_file *file,
                               const plb_ini_section *section, plb_error *error)
{
    *definition = (plb_definition){
        .section = section,
        .castling = true,
        .double_step = true,
        .start.value = PLB_STANDARD_FEN,
        .stalemate = RESULT_DRAW,
    };
    const plb_ini_section *line[MOST_ANCESTORS + 1] = { section };
    size_t count = 1;
    while (line[count - 1]->parent) {
        const plb_ini_section *parent = plb_ini_find(file, line[count - 1]->parent);
        if (!parent || parent >= line[count - 1])
            break;
        if (count > MOST_ANCESTORS)
            return plb_fail_at(error, PLB_ERR_LIMIT, section->line, 0, "%s has over %d ancestors",
                               section->name, MOST_ANCESTORS);
        line[count++] = parent;
    }
    plb_status status = inherit_built_in(definition, line[count - 1], error);
    while (count > 0 && status == PLB_OK)
        status = read_section(definition, file, line[--count], error);
    return status == PLB_OK ? plb_aim_keys_check(definition, error) : status;
}

/* ---- Writing ---- */

static void write_promotions(const plb_definition *definition, int side, plb_buffer *out)
{
    plb_buffer_printf(out, "%s = ", setting_keys[WHITE_PROMOTIONS + side]);
    size_t start = out->length;
    for (int i = 0; i < LETTERS; i++) {
        if (definition->pieces[i].promotion[side])
            plb_buffer_put(out, (char)('a' + i));
    }
    plb_buffer_puts(out, out->length == start ? "-\n" : "\n");
}

static void write_switch(setting key, bool value, plb_buffer *out)
{
    plb_buffer_printf(out, "%s = %s\n", setting_keys[key], value ? "true" : "false");
}

void plb_definition_write(const plb_definition *definition, plb_buffer *out)
{
    plb_buffer_printf(out, "[%s]\n", definition->section->name);
    for (int i = 0; i < LETTERS; i++) {
        const plb_defined_piece *piece = &definition->pieces[i];
        if (piece->key)
            plb_buffer_printf(out, "%s = %c%s%s\n", piece->key, 'a' + i, piece->custom ? ":" : "",
                              piece->custom ? piece->betza : "");
    }
    write_promotions(definition, PLB_WHITE, out);
    write_promotions(definition, PLB_BLACK, out);
    write_switch(CASTLING, definition->castling, out);
    write_switch(CHESS960, definition->chess960, out);
    write_switch(DOUBLE_STEP, definition->double_step, out);
    plb_aim_keys_write(definition, out);
    plb_buffer_printf(out, "%s = %s\n", setting_keys[START_FEN], definition->start.value);
}
