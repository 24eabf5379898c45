#include "cli/pgn/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/system.h"
#include "os/terminal.h"

enum {
    INTERVAL_MS = 100,
    BAR_WIDTH = 30
};

cli_progress cli_progress_start(uint64_t size)
{
    const char *terminal = getenv("TERM");
    bool wanted = os_is_terminal(stderr) && !(terminal && strcmp(terminal, "dumb") == 0);
    return (cli_progress){ .wanted = wanted, .size = size, .due = os_steady_ms() + INTERVAL_MS };
}

void cli_progress_show(cli_progress *progress, uint64_t offset, uint64_t games)
{
    if (!progress->wanted || os_steady_ms() < progress->due)
        return;
    char line[BAR_WIDTH + 64];
    if (progress->size == 0) {
        snprintf(line, sizeof line, "%" PRIu64 " MB  %" PRIu64 " games", offset / 1000000, games);
    } else {
        double share = offset < progress->size ? (double)offset / (double)progress->size : 1;
        char bar[BAR_WIDTH + 1] = { 0 };
        memset(bar, '-', BAR_WIDTH);
        memset(bar, '#', (size_t)(share * BAR_WIDTH));
        snprintf(line, sizeof line, "[%s] %3d%%  %" PRIu64 " games", bar, (int)(share * 100),
                 games);
    }
    fflush(stdout);
    fprintf(stderr, "\r%.*s\033[K", os_terminal_columns(stderr) - 1, line);
    fflush(stderr);
    progress->shown = true;
    progress->due = os_steady_ms() + INTERVAL_MS;
}

void cli_progress_hide(cli_progress *progress)
{
    if (!progress->shown)
        return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    progress->shown = false;
}
