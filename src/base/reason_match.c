#include "base/reason_match.h"

#include <inttypes.h>
#include <plyboard/base.h>
#include <string.h>

#include "base/compiler.h"
#include "base/utf8.h"

#define REASON REASON_ROW
#define PART PART_ROW

const reason_row plb_reason_rows[] = {
#include "base/reasons.def"
    { 0 },
};

/* A message may quote any input, and so these bound the search. */
enum {
    MOST_DEPTH = 5,
    MOST_TRIES = 20000
};

typedef struct {
    const reason_row *tables[2];
    int depth, tries;
    reason_match found;
} search;

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), wanted = strlen(ending);
    return length >= wanted && strcmp(text + length - wanted, ending) == 0;
}

static reason_argument_kind kind_of(char conversion, const char *name)
{
    if (conversion != 's')
        return conversion == 'c' ? ARGUMENT_CHARACTER : ARGUMENT_NUMBER;
    if (*name == '*')
        return ARGUMENT_ROW;
    if (ends_with(name, "square"))
        return ARGUMENT_SQUARE;
    if (ends_with(name, "piece"))
        return ARGUMENT_PIECE;
    if (ends_with(name, "color"))
        return ARGUMENT_COLOR;
    bool is_list = strcmp(name, "squares") == 0 || strcmp(name, "players") == 0;
    return is_list ? ARGUMENT_LIST : ARGUMENT_TEXT;
}

static bool is_number(const char *at, const char *end)
{
    at += at < end && (*at == '-' || *at == '+');
    const char *digits = at;
    while (at < end && plb_is_digit(*at))
        at++;
    return at == end && at > digits;
}

/* Such as "rook", "dragon horse" or "Z-piece". */
static bool is_piece(const char *at, const char *end)
{
    int spaces = 0;
    for (const char *each = at; each < end; each++) {
        spaces += *each == ' ';
        if (plb_lower(*each) == plb_upper(*each) && *each != ' ' && *each != '-')
            return false;
    }
    return end > at && spaces <= 1;
}

static bool can_hold(const reason_argument *argument)
{
    const char *at = argument->start;
    size_t length = (size_t)(argument->end - at);
    switch (argument->kind) {
    case ARGUMENT_NUMBER: /* all of its digits */
        return is_number(at, argument->end) && !plb_is_digit(*argument->end);
    case ARGUMENT_CHARACTER:
        return length == 1;
    case ARGUMENT_SQUARE:
        return length == 2 && at[0] >= 'a' && at[0] <= 'h' && at[1] >= '1' && at[1] <= '8';
    case ARGUMENT_PIECE:
        return is_piece(at, argument->end);
    case ARGUMENT_COLOR:
        return length == 5 && (memcmp(at, "White", 5) == 0 || memcmp(at, "Black", 5) == 0);
    default:
        return true;
    }
}

static bool match_any(search *self, const char *at, const char *end);

/* Of two arguments with one name, the first stands. */
static bool take(search *self, reason_argument argument)
{
    if (argument.kind == ARGUMENT_ROW)
        return match_any(self, argument.start, argument.end);
    reason_match *found = &self->found;
    bool is_new = *argument.name && found->count < REASON_MOST_ARGUMENTS;
    for (size_t i = 0; is_new && i < found->count; i++)
        is_new = strcmp(found->arguments[i].name, argument.name) != 0;
    if (is_new)
        found->arguments[found->count++] = argument;
    return true;
}

/* Text is as short as it can be, and another row as long. A failure leaves nothing found. */
static bool match(search *self, const char *format, const char *const *names, const char *at,
                  const char *end)
{
    for (; *format && *format != '%'; format++, at++) {
        if (at == end || *at != *format)
            return false;
    }
    if (!*format)
        return at == end;
    format += strcspn(format, "cdsu");
    reason_argument argument = { *names, kind_of(*format++, *names), at, at };
    const char *id = self->found.id;
    size_t count = self->found.count;
    for (ptrdiff_t i = 0; i <= end - at; i++) {
        argument.end = argument.kind == ARGUMENT_ROW ? end - i : at + i;
        bool can_follow = *format == '%' || *format == (argument.end < end ? *argument.end : 0);
        if (!can_follow || !can_hold(&argument))
            continue;
        if (++self->tries > MOST_TRIES)
            return false;
        if (take(self, argument) && match(self, format, names + 1, argument.end, end))
            return true;
        self->found.id = id;
        self->found.count = count;
    }
    return false;
}

static bool match_any(search *self, const char *at, const char *end)
{
    if (self->depth == MOST_DEPTH)
        return false;
    self->depth++;
    bool fits = false;
    for (size_t i = 0; i < PLB_COUNT(self->tables); i++) {
        for (const reason_row *row = self->tables[i]; row && row->words[0] && !fits; row++) {
            fits = match(self, row->words[0], row->words + 1, at, end);
            if (fits && row->id)
                self->found.id = row->id;
        }
    }
    self->depth--;
    return fits;
}

reason_match plb_find_reason(const char *message, const reason_row *more)
{
    search self = { .tables = { plb_reason_rows, more } };
    match_any(&self, message, message + strlen(message));
    return self.found.id && self.tries <= MOST_TRIES ? self.found : (reason_match){ 0 };
}

/* "squares 3, 5 and 8" gives "3, 5, 8", and "players 3, 5 and 2 more" gives "3, 5, …". */
static void write_list(const char *at, const char *end, plb_buffer *out)
{
    for (const char *separator = ""; at < end; at++) {
        size_t digits = strspn(at, "0123456789");
        if (digits == 0)
            continue;
        plb_buffer_puts(out, separator);
        if (strncmp(at + digits, " more", 5) == 0)
            plb_buffer_puts(out, "…");
        else
            plb_buffer_append(out, at, digits);
        separator = ", ";
        at += digits - 1;
    }
}

void plb_write_reason_argument(const reason_argument *argument, plb_buffer *out)
{
    if (argument->kind == ARGUMENT_LIST)
        write_list(argument->start, argument->end, out);
    else if (argument->kind == ARGUMENT_COLOR)
        plb_buffer_puts(out, *argument->start == 'W' ? "white" : "black");
    else
        plb_buffer_append(out, argument->start, (size_t)(argument->end - argument->start));
}

const char *plb_error_id(const plb_error *error)
{
    return plb_find_reason(error->message, NULL).id;
}

const char *plb_error_argument_name(const plb_error *error, size_t index)
{
    reason_match found = plb_find_reason(error->message, NULL);
    return index < found.count ? found.arguments[index].name : NULL;
}

size_t plb_error_argument(const plb_error *error, const char *name, char *text, size_t size)
{
    reason_match found = plb_find_reason(error->message, NULL);
    plb_buffer out = plb_buffer_over(text, size);
    for (size_t i = 0; i < found.count; i++) {
        if (strcmp(found.arguments[i].name, name) == 0)
            plb_write_reason_argument(&found.arguments[i], &out);
    }
    return out.length;
}
