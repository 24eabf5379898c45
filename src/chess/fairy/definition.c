#include "chess/fairy/definition.h"

#include "base/utf8.h"

plb_defined_piece *plb_definition_slot(plb_definition *definition, char letter)
{
    letter = plb_lower(letter);
    return letter >= 'a' && letter <= 'z' ? &definition->pieces[letter - 'a'] : NULL;
}

plb_defined_piece *plb_definition_piece(plb_definition *definition, const plb_ini_entry *entry,
                                        const char *letter, plb_error *error)
{
    plb_defined_piece *piece = plb_definition_slot(definition, *letter);
    if (piece && piece->key)
        return piece;
    (void)fail_value(entry, letter - entry->value, "no piece has the letter '%c'", *letter);
    return NULL;
}

char plb_definition_letter(const plb_definition *definition, const char *key)
{
    for (int i = 0; i < LETTERS; i++) {
        if (definition->pieces[i].key == key)
            return (char)('a' + i);
    }
    return '\0';
}

bool plb_definition_has_king(const plb_definition *definition)
{
    for (size_t i = 0; i < LETTERS; i++) {
        if (definition->pieces[i].key && definition->pieces[i].usual == PLB_KING)
            return true;
    }
    return false;
}

bool plb_definition_counts_extinct(const plb_definition *definition, const plb_defined_piece *piece)
{
    for (size_t i = 0; i < LETTERS && piece->key; i++) {
        if (definition->extinction_pieces[i] == piece->key)
            return true;
    }
    return false;
}
