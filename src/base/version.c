#include <plyboard/base.h>

#define QUOTED(number) #number
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *plb_version(void)
{
    return DOTTED(PLB_VERSION_MAJOR, PLB_VERSION_MINOR, PLB_VERSION_PATCH);
}
