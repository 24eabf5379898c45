/* An empty database for a test or a fuzz target of the program. */
#ifndef PLB_TESTS_SUPPORT_DATABASE_H
#define PLB_TESTS_SUPPORT_DATABASE_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    char folder[256];
    char location[300];
} test_database;

static inline void test_database_make(test_database *database)
{
    const char *parent = getenv("TMPDIR");
    snprintf(database->folder, sizeof database->folder, "%s/plyboard-XXXXXX",
             parent ? parent : "/tmp");
    if (!mkdtemp(database->folder))
        abort();
    snprintf(database->location, sizeof database->location, "%s/games.db", database->folder);
}

static inline void test_database_remove(const test_database *database)
{
    static const char *const endings[] = { "", "-wal", "-shm", "-lock" };
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        char path[320];
        snprintf(path, sizeof path, "%s%s", database->location, endings[i]);
        unlink(path);
    }
    rmdir(database->folder);
}

#endif
