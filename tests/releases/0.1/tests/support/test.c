#include "support/test.h"

#include <stdio.h>
#include <unistd.h>

#include "base/buffer.h"

enum {
    SKIPPED = 77
};

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" does not hold \"%s\"", text, part);
}

char *test_read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    plb_buffer content = { 0 };
    plb_buffer_reserve(&content, 0);
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        plb_buffer_append(&content, block, count);
    fclose(file);
    assert_false(content.failed);
    if (size)
        *size = content.length;
    return content.data;
}

static const char *shared_folder(void)
{
    const char *folder = getenv("PLYBOARD_TEST_SHARED");
    return folder ? folder : "../shared";
}

void test_require_shared(void)
{
    if (access(shared_folder(), R_OK) != 0) {
        printf("skipped: %s is absent\n", shared_folder());
        exit(SKIPPED);
    }
}

char *test_read_shared(const char *path, size_t *size)
{
    char whole[4096];
    snprintf(whole, sizeof whole, "%s/%s", shared_folder(), path);
    return test_read_file(whole, size);
}
