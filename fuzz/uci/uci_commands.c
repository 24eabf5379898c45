/* What a program can send to our engine. */
#include <string.h>

#include "base/buffer.h"
#include "fuzz.h"
#include "uci/session.h"

enum {
    MOST_LINES = 24
};

static bool mentions(const char *line, const char *word)
{
    return strcasestr(line, word) != NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *output = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&output, &length);
    char *text = plb_text_copy((const char *)data, size);
    uci_session *session = uci_session_new(out, NULL, PLB_TOP_LEVEL);
    REQUIRE(out && text && session);
    uci_session_obey(session, "setoption name Hash value 1");

    char *rest = text;
    for (int count = 0; rest && count < MOST_LINES; count++) {
        const char *line = strsep(&rest, "\n");
        if (mentions(line, "hash") && mentions(line, "value"))
            continue; /* it may rightly take all the memory */
        bool going = uci_session_obey(session, line);
        uci_session_obey(session, "stop");
        if (!going)
            break;
    }
    /* Whatever went before, it still plays. */
    uci_session_obey(session, "position startpos");
    fflush(out);
    size_t before = length;
    uci_session_obey(session, "go nodes 1");
    uci_session_free(session);
    fclose(out);
    REQUIRE(strstr(output + before, "bestmove ") && !strstr(output + before, "(none)"));
    for (size_t i = 0; i < length; i++)
        REQUIRE(output[i] == '\n' || (unsigned char)output[i] >= ' ');
    free(output);
    free(text);
    return 0;
}
