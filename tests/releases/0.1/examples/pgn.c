/* Reads games from PGN, going on after a faulty one, and writes each back with a remark. */
#include <inttypes.h>
#include <plyboard/plyboard.h>
#include <stdio.h>
#include <stdlib.h>

static const char games[] = "[White \"Orla\"] [Black \"Tobin\"]\n"
                            "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6?? (3...g6) 4.Qxf7 1-0\n"
                            "\n"
                            "[White \"Tobin\"] [Black \"Orla\"]\n"
                            "1.d4 d5 2.Nf3 Nf6 3.Nd2 *\n";

static bool print_with_remark(plb_game *game)
{
    if (plb_game_set_comment(game, PLB_ROOT, PLB_COMMENT_AFTER, "Checked.", NULL) != PLB_OK)
        return false;
    size_t size = plb_game_pgn(game, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return false;
    plb_game_pgn(game, text, size);
    fputs(text, stdout);
    free(text);
    return true;
}

int main(void)
{
    plb_pgn_reader *reader = NULL;
    plb_error error;
    bool going = plb_pgn_reader_from_memory(&reader, games, sizeof games - 1, NULL, NULL) == PLB_OK;
    while (going) {
        plb_game *game = NULL;
        if (plb_pgn_read(reader, &game, &error) != PLB_OK) {
            printf("line %" PRIu64 ", column %" PRIu32 ": %s\n", error.line, error.column,
                   error.message);
            going = error.code != PLB_ERR_NO_MEMORY;
        } else if (game) {
            going = print_with_remark(game);
            plb_game_free(game);
        } else {
            break;
        }
    }
    plb_pgn_reader_free(reader);
    return going ? EXIT_SUCCESS : EXIT_FAILURE;
}
