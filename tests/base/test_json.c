/* The verdicts are those of RFC 8259's grammar, and of the limits in json.h. */
#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

#include "base/json.h"
#include "support/test.h"

static plb_json parsed(const char *text)
{
    plb_json value = { 0 };
    assert_ok(plb_json_parse(&value, text, strlen(text), NULL));
    return value;
}

static void valid_text_has_its_type(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        plb_json_type type;
    } cases[] = {
        { "null", PLB_JSON_NULL },
        { " false\r\n", PLB_JSON_BOOL },
        { "-0", PLB_JSON_NUMBER },
        { "1.5E+300", PLB_JSON_NUMBER },
        { "\"\\ud83d\\ude00 é \\/\"", PLB_JSON_STRING },
        { "[ ]", PLB_JSON_ARRAY },
        { "{\"\":[{},\t[]], \"a\":{\"a\":1}}", PLB_JSON_OBJECT },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++)
        assert_int_equal(plb_json_type_of(parsed(cases[i].text)), cases[i].type);
}

static void faults_are_refused_with_their_place(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t line, column;
    } cases[] = {
        { "", 1, 1 },
        { "nul", 1, 1 },
        { "NaN", 1, 1 },
        { "01", 1, 2 },
        { "1.", 1, 3 },
        { "1e+", 1, 4 },
        { "+1", 1, 1 },
        { "[1,]", 1, 4 },
        { "[1 2]", 1, 4 },
        { "{'a':1}", 1, 2 },
        { "{\"a\" 1}", 1, 6 },
        { "{\"a\":1,}", 1, 8 },
        { "{\n\"é\":x}", 2, 5 },
        { "{\"a\":1,\"\\u0061\":2}", 1, 8 },
        { "\"a\tb\"", 1, 3 },
        { "\"\\x\"", 1, 2 },
        { "\"\\u0000\"", 1, 2 },
        { "\"\\ud800\"", 1, 2 },
        { "\"\\udc00\\udc00\"", 1, 2 },
        { "\"\xC0\xAF\"", 1, 2 },
        { "\"open", 1, 6 },
        { "{} {}", 1, 4 },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_json value;
        plb_error error = { 0 };
        plb_status status = plb_json_parse(&value, cases[i].text, strlen(cases[i].text), &error);
        if (status != PLB_ERR_SYNTAX || error.line != cases[i].line ||
            error.column != cases[i].column)
            fail_msg("%s: column %u, %s", cases[i].text, error.column, error.message);
    }
}

static plb_status parse_and_free(plb_buffer *text)
{
    plb_json value;
    plb_status status = plb_json_parse(&value, text->data, text->length, NULL);
    plb_buffer_free(text);
    return status;
}

static void limits_are_exact(void **state)
{
    (void)state;
    for (int past = 0; past <= 1; past++) {
        plb_status expected = past ? PLB_ERR_LIMIT : PLB_OK;
        plb_buffer text = { 0 };
        for (int i = 0; i < 2 * (32 + past); i++)
            plb_buffer_put(&text, i < 32 + past ? '[' : ']');
        assert_int_equal(parse_and_free(&text), expected);

        for (int i = 0; i < 128 + past; i++)
            plb_buffer_printf(&text, "%c\"%d\":0", i == 0 ? '{' : ',', i);
        plb_buffer_put(&text, '}');
        assert_int_equal(parse_and_free(&text), expected);

        plb_buffer_printf(&text, "%*d", (4 << 20) + past, 1);
        assert_int_equal(parse_and_free(&text), expected);
    }
}

static void members_are_found_past_anything(void **state)
{
    (void)state;
    plb_json object =
        parsed("{\"a\": [\"]\\\"\", {\"b\": 1}], \"n\": null, \"\\u0062\" : \"x\\u00e9\\n\"}");
    char text[8];
    assert_int_equal(plb_json_string(plb_json_get(object, "b"), text, sizeof text), 4);
    assert_string_equal(text, "xé\n");
    assert_true(plb_json_is(plb_json_get(object, "b"), "xé\n"));
    assert_false(plb_json_is(plb_json_get(object, "b"), "xé"));
    assert_int_equal(plb_json_string(plb_json_get(object, "b"), text, 2), 4);
    assert_string_equal(text, "x");
    assert_null(plb_json_get(object, "n").text);
    assert_null(plb_json_get(object, "c").text);
    assert_null(plb_json_get(plb_json_get(object, "a"), "b").text);
}

static void only_whole_numbers_in_range_are_read(void **state)
{
    (void)state;
    int64_t number = 0;
    assert_true(plb_json_integer(parsed("-9223372036854775808"), INT64_MIN, 0, &number));
    assert_true(number == INT64_MIN);
    assert_true(plb_json_integer(parsed("30.00"), 30, 30, &number));
    static const char *const others[] = { "9223372036854775808", "3.01", "1e1", "-1", "\"3\"" };
    for (size_t i = 0; i < PLB_COUNT(others); i++)
        assert_false(plb_json_integer(parsed(others[i]), 0, INT64_MAX, &number));
    assert_int_equal(number, 30);
}

static void writing_escapes_and_closes(void **state)
{
    (void)state;
    char text[128];
    plb_json_writer out = { .buffer = plb_buffer_over(text, sizeof text) };
    plb_json_open_object(&out, NULL);
    plb_json_put_string(&out, "a\"", "é\\\n\x01\xFF");
    plb_json_open_array(&out, "b");
    plb_json_put_integer(&out, NULL, INT64_MIN);
    plb_json_put_bool(&out, NULL, true);
    plb_json_put_string(&out, NULL, NULL);
    plb_json_finish(&out);
    assert_string_equal(
        text, "{\"a\\\"\":\"é\\\\\\n\\u0001\\ufffd\",\"b\":[-9223372036854775808,true,null]}");
}

static void raw_values_get_keys_and_separators(void **state)
{
    (void)state;
    char text[64];
    plb_json_writer out = { .buffer = plb_buffer_over(text, sizeof text), .spaced = true };
    plb_json_open_object(&out, NULL);
    plb_json_put_raw(&out, "a", "[1,2] and more", 5);
    plb_json_begin_value(&out, "b");
    plb_buffer_puts(&out.buffer, "{}");
    plb_json_put_null(&out, "c");
    plb_json_finish(&out);
    assert_string_equal(text, "{\"a\": [1,2], \"b\": {}, \"c\": null}");
}

static void reals_are_written_as_json(void **state)
{
    (void)state;
    static const struct {
        double number;
        int digits; /* 0: exact */
        const char *text;
    } cases[] = {
        { 0.1, 15, "0.1" },
        { 0.30000000000000004, 17, "0.30000000000000004" },
        { -3, 15, "-3.0" },
        { -0.0, 15, "-0.0" },
        { 1e300, 15, "1e+300" },
        { DBL_MAX, 17, "1.7976931348623157e+308" },
        { 0.30000000000000004, 15, "0.3" },
        { 1234.5678, 6, "1234.57" },
        { NAN, 15, "null" },
        { INFINITY, 15, "null" },
        { -INFINITY, 6, "null" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        char text[64];
        plb_json_writer out = { .buffer = plb_buffer_over(text, sizeof text) };
        plb_json_put_rounded(&out, NULL, cases[i].number, cases[i].digits);
        assert_string_equal(text, cases[i].text);
    }
}

static void reals_ignore_a_decimal_comma(void **state)
{
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        skip();
    reals_are_written_as_json(state);
    setlocale(LC_NUMERIC, "C");
}

static void reals_read_back_exactly(void **state)
{
    (void)state;
    for (int exponent = -1074; exponent < 1023; exponent++) {
        char text[64];
        double number = ldexp(1 + 1.0 / (exponent + 1077), exponent);
        plb_json_writer out = { .buffer = plb_buffer_over(text, sizeof text) };
        plb_json_put_rounded(&out, NULL, number, DBL_DECIMAL_DIG);
        assert_int_equal(plb_json_type_of(parsed(text)), PLB_JSON_NUMBER);
        assert_true(strtod(text, NULL) == number);
    }
}

static void no_text_needs_no_pointer(void **state)
{
    (void)state;
    plb_json value;
    assert_int_equal(plb_json_parse(&value, NULL, 0, NULL), PLB_ERR_SYNTAX);
}

static void truth_is_read_and_controls_are_escaped(void **state)
{
    (void)state;
    plb_json_writer out = { 0 };
    plb_json_open_object(&out, NULL);
    plb_json_put_bool(&out, "yes", true);
    plb_json_put_string(&out, "text", "\xc2\x9b[2J\xc2\xa0");
    plb_json_close(&out);
    assert_string_equal(out.buffer.data, "{\"yes\":true,\"text\":\"\\u009b[2J\xc2\xa0\"}");
    plb_json value;
    assert_ok(plb_json_parse(&value, out.buffer.data, out.buffer.length, NULL));
    assert_true(plb_json_is_true(plb_json_get(value, "yes")));
    assert_false(plb_json_is_true(plb_json_get(value, "text")));
    plb_buffer_free(&out.buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(truth_is_read_and_controls_are_escaped),
        cmocka_unit_test(valid_text_has_its_type),
        cmocka_unit_test(faults_are_refused_with_their_place),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(members_are_found_past_anything),
        cmocka_unit_test(only_whole_numbers_in_range_are_read),
        cmocka_unit_test(writing_escapes_and_closes),
        cmocka_unit_test(raw_values_get_keys_and_separators),
        cmocka_unit_test(reals_are_written_as_json),
        cmocka_unit_test(reals_read_back_exactly),
        cmocka_unit_test(reals_ignore_a_decimal_comma),
        cmocka_unit_test(no_text_needs_no_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
