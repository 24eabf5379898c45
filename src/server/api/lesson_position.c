#include "server/api/lesson_position.h"

#include <plyboard/variant.h>

#include "base/reasons.h"
#include "server/util/chess.h"

static bool read_square(call *self, plb_json object, const char *key, bool required,
                        plb_json_writer *out)
{
    plb_json value = plb_json_get(object, key);
    char name[3] = "";
    if ((value.text || required) &&
        !(plb_json_short_string(value, name, sizeof name) && name[0] >= 'a' && name[0] <= 'h' &&
          name[1] >= '1' && name[1] <= '8')) {
        call_refuse(self, 400, "malformed", "\"%s\" must be a square, such as \"e4\"", key);
        return false;
    }
    json_put_text_or_null(out, key, name);
    return true;
}

/* `choices` ends with NULL, and its first is the default. */
static bool read_choice(plb_json object, const char *key, const char *const *choices,
                        plb_json_writer *out)
{
    plb_json value = plb_json_get(object, key);
    while (*choices && value.text && !plb_json_is(value, *choices))
        choices++;
    plb_json_put_string(out, key, *choices);
    return *choices != NULL;
}

static bool read_shape(call *self, plb_json shape, plb_json_writer *out)
{
    static const char *const colors[] = { "green", "red", "blue", "yellow", NULL };
    plb_json_open_object(out, NULL);
    bool good =
        read_square(self, shape, "from", true, out) && read_square(self, shape, "to", true, out) &&
        call_only_members_in(self, shape, (const char *const[]){ "from", "to", "color", NULL }) &&
        (read_choice(shape, "color", colors, out) ||
         call_malformed(self, "\"color\" must be green, red, blue or yellow"));
    plb_json_close(out);
    return good;
}

bool api_read_shapes(call *self, plb_json object, plb_json_writer *out, const char *key)
{
    plb_json shapes = plb_json_get(object, "shapes");
    if (shapes.text && plb_json_type_of(shapes) != PLB_JSON_ARRAY)
        return call_malformed(self, "\"shapes\" must be an array");
    plb_json_open_array(out, key);
    size_t count = 0;
    for (plb_json shape = { 0 }; plb_json_next(shapes, NULL, &shape);) {
        if (++count > LESSONS_MOST_SHAPES)
            return call_malformed(self, "a board has at most 128 arrows and circles");
        if (!read_shape(self, shape, out))
            return false;
    }
    plb_json_close(out);
    return true;
}

static bool read_fen(call *self, plb_json object, plb_json_writer *out)
{
    const char *variant = "standard", *given = NULL;
    if (!call_text(self, object, "variant", &variant) || !call_text(self, object, "fen", &given))
        return false;
    const plb_rules *rules = chess_find_rules(self->app->variants, variant);
    if (!rules) {
        call_refuse(self, 400, "malformed", reason_unknown_variant, variant);
        return false;
    }
    if (!given)
        return call_malformed(self, "the position must have a \"fen\"");
    plb_position position;
    plb_error error;
    if (plb_position_from_fen(&position, rules, given, &error) != PLB_OK)
        return call_malformed(self, error.message);
    char fen[PLB_FEN_SIZE];
    plb_position_fen(&position, fen, sizeof fen);
    plb_json_put_string(out, "variant", plb_rules_name(rules));
    plb_json_put_string(out, "fen", fen);
    return true;
}

bool api_read_shown_position(call *self, plb_json_writer *out)
{
    static const char *const known[] = { "variant", "fen",         "from",   "to",
                                         "check",   "orientation", "shapes", NULL };
    static const char *const sides[] = { "white", "black", NULL };
    plb_json object = plb_json_get(self->json, "position");
    if (plb_json_type_of(object) != PLB_JSON_OBJECT)
        return call_malformed(self, "\"position\" must be an object");
    json_start(out);
    return call_only_members_in(self, object, known) && read_fen(self, object, out) &&
           read_square(self, object, "from", false, out) &&
           read_square(self, object, "to", false, out) &&
           read_square(self, object, "check", false, out) &&
           (read_choice(object, "orientation", sides, out) ||
            call_malformed(self, "\"orientation\" must be \"white\" or \"black\"")) &&
           api_read_shapes(self, object, out, "shapes");
}
