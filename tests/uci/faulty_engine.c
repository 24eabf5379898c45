/* A UCI engine that plays 1. e4, and at any other "go" does what its arguments say. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#endif

static const char *fault = "", *detail = "";

static bool has(const char *name)
{
    return strcmp(fault, name) == 0;
}

static void crash(void)
{
#ifdef _WIN32
    _Exit((int)0xC0000005); /* the status after an access violation */
#else
    raise(SIGKILL);
#endif
}

static void note(const char *orders)
{
    FILE *file = fopen(detail, "ab");
    if (!file)
        abort();
    fprintf(file, "%s\n", orders);
    fclose(file);
}

static void misbehave(const char *orders)
{
    if (has("crash"))
        crash();
    if (has("exit"))
        exit(3);
    if (has("illegal"))
        puts("bestmove e7e4");
    if (has("playing"))
        printf("bestmove %s\n", detail);
    if (has("noting"))
        note(orders);
    if (has("slow")) {
        usleep(300000);
        puts("bestmove e7e5");
    }
    if (has("wide"))
        printf("%*s\nbestmove e7e5\n", (int)strtol(detail, NULL, 10),
               "info depth 1 score cp 7 pv e7e5");
    if (has("long"))
        printf("info depth 1 score cp 7 pv %s\nbestmove g8f6\n", detail);
    while (has("babble") && fflush(stdout) == 0)
        puts("info string thinking");
    while (has("endless") && fflush(stdout) == 0)
        printf("%4096s", "x");
}

int main(int argc, char **argv)
{
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    fault = argc > 1 ? argv[1] : "";
    detail = argc > 2 ? argv[2] : "";
    bool at_start = false, hung = false;
    static char line[1 << 16];
    for (; fgets(line, sizeof line, stdin); fflush(stdout)) {
        const char *command = strtok(line, " \n"), *rest = strtok(NULL, "\n");
        if (!command)
            continue;
        if (!strcmp(command, "uci") && has("drowsy") && remove(detail) == 0)
            sleep(6);
        if (!strcmp(command, "uci") && has("naming"))
            printf("id name %s\nuciok\n", detail);
        else if (!strcmp(command, "uci") && !has("mute"))
            fputs("id name Faulty\033[1m\r\noption name Style type string\r\nuciok\r\n", stdout);
        else if (!strcmp(command, "isready") && !hung)
            puts("readyok");
        else if (!strcmp(command, "position"))
            at_start = rest && !strcmp(rest, "startpos");
        else if (!strcmp(command, "quit") && !has("stubborn"))
            break;
        else if (!strcmp(command, "stop") && has("patient"))
            puts("bestmove e7e5");
        else if (!strcmp(command, "go") && at_start)
            puts("info depth 3 score cp 25 pv e2e4 e7e5 e1e8\nbestmove e2e4");
        else if (!strcmp(command, "go")) {
            hung = has("silent");
            misbehave(rest ? rest : "");
        }
    }
    return 0;
}
