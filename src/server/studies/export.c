#include "server/studies/export.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "server/studies/naming.h"
#include "server/studies/studies.h"

/* Wrapping would put line breaks into long comments, and they would stay there. */
static char *write_unwrapped(const plb_game *game)
{
    plb_pgn_export_options options = { .size = sizeof options, .line_width = SIZE_MAX };
    size_t length = 0;
    if (plb_game_export(game, &options, NULL, 0, &length, NULL) != PLB_OK)
        os_out_of_memory();
    char *text = os_alloc(length + 1);
    if (plb_game_export(game, &options, text, length + 1, &length, NULL) != PLB_OK)
        os_out_of_memory();
    return text;
}

/* The reader joins comments in a row, but Lichess takes a comment to have one author. */
static void append_parting_authors(const char *moves, plb_buffer *out)
{
    static const char author[] = " [%anno ";
    char closer = '\0'; /* of the comment that it is in */
    for (const char *at = moves; *at; at++) {
        if (closer == '}' && strncmp(at, author, sizeof author - 1) == 0)
            plb_buffer_puts(out, "} {");
        else
            plb_buffer_put(out, *at);
        if (*at == closer)
            closer = '\0';
        else if (!closer && (*at == '{' || *at == ';'))
            closer = *at == '{' ? '}' : '\n';
    }
}

void export_chapter(plb_game *game, const char *study, const char *chapter, plb_buffer *out)
{
    naming_write(game, study, chapter);
    char *text = write_unwrapped(game);
    const char *moves = strstr(text, "\n\n");
    plb_buffer_append(out, text, (size_t)(moves - text));
    append_parting_authors(moves, out);
    free(text);
    if (out->failed)
        os_out_of_memory();
}

size_t export_measure(plb_game *game, size_t length)
{
    plb_buffer nameless = { 0 };
    export_chapter(game, "", "", &nameless);
    size_t bytes = nameless.length;
    plb_buffer_free(&nameless);
    return length > bytes + CHAPTER_NAMING_BYTES ? length - CHAPTER_NAMING_BYTES : bytes;
}
