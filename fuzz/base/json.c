/* Whatever parses can be walked and written, and what is written parses and writes the same. */
#include "base/json.h"

#include <string.h>

#include "fuzz.h"

static char *text_of(plb_json string)
{
    char *text = malloc(string.length + 1);
    REQUIRE(text && plb_json_string(string, text, string.length + 1) <= string.length);
    REQUIRE(!string.text || plb_json_is(string, text));
    return text;
}

static void copy(plb_json value, const char *name, plb_json_writer *out)
{
    plb_json_type type = plb_json_type_of(value);
    int64_t number = 0;
    if (type == PLB_JSON_ARRAY || type == PLB_JSON_OBJECT) {
        (type == PLB_JSON_ARRAY ? plb_json_open_array : plb_json_open_object)(out, name);
        for (plb_json key, item = { 0 }; plb_json_next(value, &key, &item);) {
            char *member = text_of(key);
            if (key.text && plb_json_type_of(item) != PLB_JSON_NULL)
                REQUIRE(plb_json_get(value, member).text == item.text);
            copy(item, member, out);
            free(member);
        }
        plb_json_close(out);
    } else if (type == PLB_JSON_STRING) {
        char *text = text_of(value);
        plb_json_put_string(out, name, text);
        free(text);
    } else if (plb_json_integer(value, INT64_MIN, INT64_MAX, &number)) {
        plb_json_put_integer(out, name, number);
    } else {
        plb_json_put_bool(out, name, plb_json_is_true(value));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    plb_json value;
    plb_error error;
    if (size > PLB_JSON_MAX_BYTES / 4 ||
        plb_json_parse(&value, (const char *)data, size, &error) != PLB_OK)
        return 0;
    plb_json_writer first = { 0 }, second = { 0 };
    copy(value, NULL, &first);
    REQUIRE(plb_json_parse(&value, first.buffer.data, first.buffer.length, NULL) == PLB_OK);
    copy(value, NULL, &second);
    REQUIRE(strcmp(plb_buffer_text(&first.buffer), plb_buffer_text(&second.buffer)) == 0);
    plb_buffer_free(&first.buffer);
    plb_buffer_free(&second.buffer);
    return 0;
}
