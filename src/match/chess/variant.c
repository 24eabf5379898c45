/* A match's variant: in its options, and in its view. */
#include <plyboard/variant.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "match/chess/chess.h"

static plb_status read_definition(plb_json definition, const char *name, const plb_rules **rules,
                                  plb_error *error)
{
    if (plb_json_type_of(definition) != PLB_JSON_STRING)
        return plb_fail(error, PLB_ERR_ARGUMENT, "it must be the text of a variant file");
    char *text = malloc(definition.length);
    if (!text)
        return plb_fail_memory(error);
    plb_variant_file *file = NULL;
    size_t length = plb_json_string(definition, text, definition.length);
    plb_status status = plb_variant_file_parse(&file, text, length, error);
    if (status == PLB_OK)
        status = plb_variant_file_rules(file, name, rules, error);
    plb_variant_file_free(file);
    free(text);
    return status;
}

static plb_status find_rules(const char *name, const plb_rules *const *offered,
                             const plb_rules **rules, plb_error *error)
{
    *rules = plb_rules_find(name);
    for (size_t i = 0; !*rules && offered && offered[i]; i++) {
        if (plb_rules_definition(offered[i]) &&
            plb_is_word(name, strlen(name), plb_rules_name(offered[i])))
            *rules = plb_rules_keep(offered[i]);
    }
    if (*rules)
        return PLB_OK;
    char known[sizeof error->message];
    plb_buffer list = plb_buffer_over(known, sizeof known);
    for (size_t i = 0; plb_rules_at(i); i++)
        plb_buffer_printf(&list, "%s%s", i > 0 ? ", " : "", plb_rules_name(plb_rules_at(i)));
    for (size_t i = 0; offered && offered[i]; i++) {
        if (plb_rules_definition(offered[i]))
            plb_buffer_printf(&list, ", %s", plb_rules_name(offered[i]));
    }
    return plb_fail(error, PLB_ERR_ARGUMENT,
                    "there is no \"variant\" called \"%.40s\"; there are %s", name, known);
}

plb_status plb_match_chess_read_rules(plb_json options, const plb_rules *const *offered,
                                      const plb_rules **rules, plb_error *error)
{
    *rules = NULL;
    char name[64] = "standard";
    plb_status status = plb_match_read_text(options, "variant", name, sizeof name, error);
    if (status != PLB_OK)
        return status;
    plb_json definition = plb_json_get(options, "definition");
    if (!definition.text)
        return find_rules(name, offered, rules, error);
    status = read_definition(definition, plb_json_get(options, "variant").text ? name : NULL, rules,
                             error);
    return plb_match_blame_option("definition", status, error);
}

static void small_letter(const plb_rules *rules, plb_kind kind, char key[2])
{
    key[0] = plb_rules_piece_letter(rules, (plb_piece){ PLB_BLACK, kind });
    key[1] = '\0';
}

/* Whether a client that knows only standard chess would take the piece's letter for another. */
static bool needs_describing(const plb_rules *rules, plb_kind kind)
{
    plb_piece piece = { PLB_BLACK, kind };
    char letter = plb_rules_piece_letter(rules, piece);
    return letter != '\0' && letter != plb_rules_piece_letter(NULL, piece);
}

void plb_match_chess_put_rules(plb_json_writer *out, const plb_rules *rules)
{
    plb_json_open_object(out, "rules");
    plb_json_put_string(out, "name", plb_rules_name(rules));
    plb_json_put_string(out, "title", plb_rules_title(rules));
    plb_json_put_string(out, "summary", plb_rules_summary(rules));
    plb_json_open_object(out, "pieces");
    for (int kind = PLB_PAWN; kind <= PLB_LAST_KIND; kind++) {
        if (!needs_describing(rules, (plb_kind)kind))
            continue;
        char key[2];
        small_letter(rules, (plb_kind)kind, key);
        plb_json_open_object(out, key);
        plb_json_put_string(out, "name", plb_rules_kind_name(rules, (plb_kind)kind));
        plb_json_put_string(out, "betza", plb_rules_kind_betza(rules, (plb_kind)kind));
        plb_json_close(out);
    }
    plb_json_close(out);
    plb_json_close(out);
}

static void put_pocket(plb_json_writer *out, const plb_position *position, plb_color color)
{
    plb_json_open_object(out, NULL);
    for (plb_kind kind = PLB_PAWN; kind < PLB_KING; kind++) {
        char key[2];
        small_letter(plb_position_rules(position), kind, key);
        if (plb_position_pocket(position, color, kind) > 0)
            plb_json_put_integer(out, key, plb_position_pocket(position, color, kind));
    }
    plb_json_close(out);
}

void plb_match_chess_put_extras(plb_json_writer *out, const plb_position *position)
{
    if (plb_position_pocket(position, PLB_WHITE, PLB_PAWN) >= 0) {
        plb_json_open_array(out, "pockets");
        put_pocket(out, position, PLB_WHITE);
        put_pocket(out, position, PLB_BLACK);
        plb_json_close(out);
    }
    int64_t checks[] = { plb_position_checks_left(position, PLB_WHITE),
                         plb_position_checks_left(position, PLB_BLACK) };
    if (checks[0] >= 0)
        plb_json_put_integers(out, "checks_left", checks, PLB_COUNT(checks));
}
