/* The OpenAPI description, put together from the files in openapi/. Each feature's file has `paths`
 * and `schemas` under `components`, and base.json has the rest too. No two have the same path. */
#include <string.h>

#include "server/api/internal.h"
#include "server/util/embedded.h"

static plb_json json_of(const embedded_file *file)
{
    return (plb_json){ (const char *)file->bytes, file->size - 1 }; /* without the last newline */
}

static plb_json whole(plb_json file)
{
    return file;
}

static plb_json components(plb_json file)
{
    return plb_json_get(file, "components");
}

/* Copies an object's members, but not those named `except` and `nor`. */
static void put_members(plb_json_writer *out, plb_json object, const char *except, const char *nor)
{
    for (plb_json key, value = { 0 }; plb_json_next(object, &key, &value);) {
        char name[200];
        plb_json_string(key, name, sizeof name);
        if (strcmp(name, except) != 0 && strcmp(name, nor) != 0)
            plb_json_put_raw(out, name, value.text, value.length);
    }
}

static void put_merged(plb_json_writer *out, plb_json (*within)(plb_json file), const char *key)
{
    plb_json_open_object(out, key);
    for (const embedded_file *file = embedded_api; file->name; file++)
        put_members(out, plb_json_get(within(json_of(file)), key), "", "");
    plb_json_close(out);
}

void api_put_description(plb_json_writer *out)
{
    plb_json base = json_of(embedded_api);
    put_members(out, base, "paths", "components");
    put_merged(out, whole, "paths");
    plb_json_open_object(out, "components");
    put_members(out, components(base), "schemas", "");
    put_merged(out, components, "schemas");
    plb_json_close(out);
}
