#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "base/utf8.h"

/* U+0080 to U+009F, which JSON allows as they are, but a terminal may obey. */
static bool is_high_control(const char *text)
{
    return text[0] == '\xc2' && ((unsigned char)text[1] & 0xe0) == 0x80;
}

/* The length of the character at `text` if a string may hold it as it is, and otherwise 0. */
static size_t plain_length(const char *text, const char *end)
{
    uint32_t character = (unsigned char)*text;
    if (character < 0x80)
        return character >= ' ' && character != '"' && character != '\\';
    return is_high_control(text) ? 0 : plb_utf8_decode(text, (size_t)(end - text), &character);
}

/* Gives the number of bytes that the escape stands for. */
static size_t put_escape(plb_buffer *buffer, const char *text)
{
    bool is_control = is_high_control(text);
    unsigned char byte = (unsigned char)text[is_control];
    if (byte == '"' || byte == '\\')
        plb_buffer_printf(buffer, "\\%c", byte);
    else if (byte == '\n')
        plb_buffer_puts(buffer, "\\n");
    else
        plb_buffer_printf(buffer, "\\u%04x", byte < 0x80 || is_control ? byte : 0xFFFDu);
    return 1 + is_control;
}

static void put_quoted(plb_buffer *buffer, const char *text)
{
    const char *end = text + strlen(text), *unwritten = text;
    plb_buffer_put(buffer, '"');
    while (text < end) {
        size_t length = plain_length(text, end);
        text += length;
        if (length == 0) {
            plb_buffer_append(buffer, unwritten, (size_t)(text - unwritten));
            text += put_escape(buffer, text);
            unwritten = text;
        }
    }
    plb_buffer_append(buffer, unwritten, (size_t)(end - unwritten));
    plb_buffer_put(buffer, '"');
}

static bool in_object(const plb_json_writer *out)
{
    return (out->objects >> out->depth) & 1;
}

static void put_separator(plb_json_writer *out, char separator)
{
    plb_buffer_put(&out->buffer, separator);
    if (out->spaced)
        plb_buffer_put(&out->buffer, ' ');
}

void plb_json_begin_value(plb_json_writer *out, const char *key)
{
    if (out->needs_comma)
        put_separator(out, ',');
    out->needs_comma = true;
    if (in_object(out)) {
        put_quoted(&out->buffer, key ? key : "");
        put_separator(out, ':');
    }
}

void plb_json_put_raw(plb_json_writer *out, const char *key, const char *json, size_t length)
{
    plb_json_begin_value(out, key);
    plb_buffer_append(&out->buffer, json, length);
}

void plb_json_put_null(plb_json_writer *out, const char *key)
{
    plb_json_put_string(out, key, NULL);
}

void plb_json_put_string(plb_json_writer *out, const char *key, const char *text)
{
    plb_json_begin_value(out, key);
    if (text)
        put_quoted(&out->buffer, text);
    else
        plb_buffer_puts(&out->buffer, "null");
}

void plb_json_put_integer(plb_json_writer *out, const char *key, int64_t number)
{
    char digits[20], *end = digits + sizeof digits, *at = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--at = '-';
    plb_json_put_raw(out, key, at, (size_t)(end - at));
}

enum {
    REAL_SIZE = 48 /* 17 digits, signs, an exponent, and any locale's decimal point */
};

void plb_json_put_rounded(plb_json_writer *out, const char *key, double number, int digits)
{
    if (!isfinite(number)) {
        plb_json_put_null(out, key);
        return;
    }
    char text[REAL_SIZE];
    snprintf(text, sizeof text, "%.*g", digits, number);
    size_t whole = strspn(text, "-0123456789");
    const char *rest = text + whole;
    plb_json_put_raw(out, key, text, whole);
    if (*rest != 'e') {
        /* The locale's decimal point may be a comma, or several bytes. */
        plb_buffer_puts(&out->buffer, *rest ? "." : ".0");
        rest += strcspn(rest, "0123456789");
    }
    plb_buffer_puts(&out->buffer, rest);
}

void plb_json_put_integers(plb_json_writer *out, const char *key, const int64_t *numbers,
                           size_t count)
{
    plb_json_open_array(out, key);
    for (size_t i = 0; i < count; i++)
        plb_json_put_integer(out, NULL, numbers[i]);
    plb_json_close(out);
}

void plb_json_put_bool(plb_json_writer *out, const char *key, bool truth)
{
    plb_json_begin_value(out, key);
    plb_buffer_puts(&out->buffer, truth ? "true" : "false");
}

static void open_container(plb_json_writer *out, const char *key, bool object)
{
    if (out->depth == PLB_JSON_MAX_DEPTH) {
        out->buffer.failed = true;
        return;
    }
    plb_json_begin_value(out, key);
    plb_buffer_put(&out->buffer, object ? '{' : '[');
    out->depth++;
    out->objects |= (uint64_t)object << out->depth;
    out->needs_comma = false;
}

void plb_json_open_object(plb_json_writer *out, const char *key)
{
    open_container(out, key, true);
}

void plb_json_open_array(plb_json_writer *out, const char *key)
{
    open_container(out, key, false);
}

void plb_json_close(plb_json_writer *out)
{
    if (out->depth == 0)
        return;
    plb_buffer_put(&out->buffer, in_object(out) ? '}' : ']');
    out->objects &= ~((uint64_t)1 << out->depth);
    out->depth--;
    out->needs_comma = true;
}

void plb_json_finish(plb_json_writer *out)
{
    while (out->depth > 0)
        plb_json_close(out);
    out->needs_comma = false;
}
