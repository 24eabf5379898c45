/* Any text as an error's message, since a message may quote any input. */
#include <plyboard/base.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    plb_error error = { 0 };
    memcpy(error.message, data, size < sizeof error.message ? size : sizeof error.message - 1);
    const char *name;
    for (size_t i = 0; (name = plb_error_argument_name(&error, i)); i++) {
        char value[1024];
        REQUIRE(plb_error_id(&error) && *name);
        REQUIRE(plb_error_argument(&error, name, value, sizeof value) == strlen(value));
    }
    return 0;
}
