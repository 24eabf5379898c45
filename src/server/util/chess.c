#include "server/util/chess.h"

#include <string.h>
#include <strings.h>

#include "os/memory.h"

const plb_rules *chess_find_rules(const plb_rules *const *variants, const char *name)
{
    for (const plb_rules *const *rules = variants; rules && *rules; rules++) {
        if (strcasecmp(name, plb_rules_name(*rules)) == 0 ||
            strcasecmp(name, plb_rules_title(*rules)) == 0)
            return *rules;
    }
    return plb_rules_find(name);
}

static const plb_rules *find_rules(const char *name, void *variants)
{
    return chess_find_rules((const plb_rules *const *)variants, name);
}

plb_pgn_options chess_pgn_options(const plb_rules *const *variants)
{
    return (plb_pgn_options){ .size = sizeof(plb_pgn_options),
                              .find_rules = find_rules,
                              .user = (void *)variants };
}

int chess_white_seat(const char *fen)
{
    return strstr(fen, " b ") == strchr(fen, ' ');
}

void chess_set_tag(plb_game *game, const char *name, const char *value)
{
    if (plb_game_set_tag(game, name, value, NULL) == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
}

void chess_append_pgn(const plb_game *game, plb_buffer *out)
{
    size_t length = plb_game_pgn(game, NULL, 0);
    if (!plb_buffer_reserve(out, length))
        os_out_of_memory();
    out->length += plb_game_pgn(game, out->data + out->length, length + 1);
}

void chess_append_text(const plb_pgn_summary *game, plb_buffer *out)
{
    plb_buffer_append(out, game->text, game->length);
    if (!game->has_result)
        plb_buffer_printf(out, "%s%s", game->plies > 0 ? "\n" : "\n\n", game->result);
}
