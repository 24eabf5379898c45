#include "base/options.h"

#include <string.h>

#include "base/error.h"

enum {
    LARGEST_OPTIONS = 4096
};

plb_status plb_options_read(void *ours, size_t our_size, const void *given, plb_error *error)
{
    memset(ours, 0, our_size);
    if (!given)
        return PLB_OK;
    size_t size = *(const size_t *)given;
    if (size < sizeof size || size > LARGEST_OPTIONS)
        return plb_fail(error, PLB_ERR_ARGUMENT, "set the options' size field to their sizeof");
    for (size_t i = our_size; i < size; i++) {
        if (((const char *)given)[i] != 0)
            return plb_fail(error, PLB_ERR_ARGUMENT, "an option needs a newer libplyboard");
    }
    memcpy(ours, given, size < our_size ? size : our_size);
    return PLB_OK;
}
