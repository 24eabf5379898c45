#include <plyboard/base.h>

const char *plb_version(void)
{
    return PLB_VERSION_TEXT;
}
