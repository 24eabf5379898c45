/* Reading options and actions, with refusals that name the member. */
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "match/match.h"

plb_status plb_match_read_object(plb_json *object, const char *text, const char *what,
                                 plb_error *error)
{
    plb_status status = plb_json_parse(object, text, strlen(text), error);
    if (status == PLB_OK && plb_json_type_of(*object) != PLB_JSON_OBJECT)
        return plb_fail(error, PLB_ERR_SYNTAX, "%s must be a JSON object", what);
    return status;
}

plb_status plb_match_read_number(plb_json object, const char *name, int64_t least, int64_t most,
                                 int64_t *number, plb_error *error)
{
    plb_json value = plb_json_get(object, name);
    if (!value.text || plb_json_integer(value, least, most, number))
        return PLB_OK;
    return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be a whole number from %lld to %lld",
                    name, (long long)least, (long long)most);
}

plb_status plb_match_read_flag(plb_json object, const char *name, bool *truth, plb_error *error)
{
    plb_json value = plb_json_get(object, name);
    if (value.text && plb_json_type_of(value) != PLB_JSON_BOOL)
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be true or false", name);
    *truth = plb_json_is_true(value);
    return PLB_OK;
}

plb_status plb_match_read_choice(plb_json options, const char *name, const char *const *words,
                                 int *choice, plb_error *error)
{
    plb_json value = plb_json_get(options, name);
    char given[PLB_NAME_SIZE], known[128];
    plb_json_string(value, given, sizeof given);
    plb_buffer list = plb_buffer_over(known, sizeof known);
    for (int i = 0; words[i]; i++) {
        if (!value.text || plb_is_word(given, strlen(given), words[i])) {
            *choice = i;
            return PLB_OK;
        }
        plb_buffer_printf(&list, "%s\"%s\"", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be %s", name, known);
}

plb_status plb_match_read_text(plb_json object, const char *name, char *text, size_t size,
                               plb_error *error)
{
    plb_json value = plb_json_get(object, name);
    if (!value.text || plb_json_short_string(value, text, size))
        return PLB_OK;
    return plb_fail(error, PLB_ERR_ARGUMENT, "\"%s\" must be a string of at most %zu bytes", name,
                    size - 1);
}
