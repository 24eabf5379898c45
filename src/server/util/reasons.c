#include "server/util/reasons.h"

#include <stdlib.h>

#include "base/reason_match.h"

#undef REASON
#undef PART
#define REASON REASON_ROW
#define PART PART_ROW

static const reason_row rows[] = {
#include "server/util/reasons.def"
#include "store/tables/reasons.def"
    { 0 },
};

static void put_argument(plb_json_writer *out, const reason_argument *argument)
{
    char text[512];
    plb_buffer value = plb_buffer_over(text, sizeof text);
    plb_write_reason_argument(argument, &value);
    if (argument->kind == ARGUMENT_NUMBER)
        plb_json_put_integer(out, argument->name, strtoll(text, NULL, 10));
    else
        plb_json_put_string(out, argument->name, text);
}

void json_put_reason(plb_json_writer *out, const char *key, const char *message)
{
    reason_match found = plb_find_reason(message, rows);
    if (!found.id) {
        if (!key)
            plb_json_put_string(out, NULL, NULL);
        return;
    }
    plb_json_open_object(out, key);
    plb_json_put_string(out, "id", found.id);
    plb_json_open_object(out, "args");
    for (size_t i = 0; i < found.count; i++)
        put_argument(out, &found.arguments[i]);
    plb_json_close(out);
    plb_json_close(out);
}
