/* A game's tags. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "os/system.h"
#include "server/computer/computer.h"
#include "server/exports/internal.h"
#include "server/util/chess.h"
#include "server/util/json.h"
#include "server/util/link.h"

static void set_name(plb_game *game, const char *tag, const store_game *info, int number)
{
    const store_seat *seat = &info->seats[number];
    char name[COMPUTER_NAME_SIZE] = "?";
    if (seat->computer)
        computer_name(info, number, name);
    else if (*seat->label || (seat->taken && *seat->player.name))
        SET_TEXT(name, *seat->label ? seat->label : seat->player.name);
    chess_set_tag(game, tag, name);
}

void record_set_time(plb_game *game, const char *tag, bool of_day, int64_t at)
{
    struct tm utc = os_utc_time(at);
    char text[32];
    strftime(text, sizeof text, of_day ? "%H:%M:%S" : "%Y.%m.%d", &utc);
    chess_set_tag(game, tag, text);
}

void record_set_board(plb_game *game, const char *event, int round, int board)
{
    char number[16];
    chess_set_tag(game, "Event", event);
    snprintf(number, sizeof number, "%d", round);
    chess_set_tag(game, "Round", number);
    snprintf(number, sizeof number, "%d", board);
    chess_set_tag(game, "Board", number);
}

static int white_seat(const store_game *info)
{
    plb_json options = { 0 };
    plb_json_parse(&options, info->options, strlen(info->options), NULL);
    char *fen = json_copy_string(plb_json_get(options, "fen"));
    int seat = fen ? chess_white_seat(fen) : 0;
    free(fen);
    return seat;
}

plb_game *exports_chess_record(const exports *self, const store_game *info, const plb_match *match)
{
    plb_game *game = NULL;
    if (plb_match_chess_game(match, &game, NULL) != PLB_OK)
        return NULL;
    char url[GAME_LINK_SIZE];
    game_link(self->site, info->id, PLB_NO_SEAT, url);
    int white = white_seat(info);
    chess_set_tag(game, "Event", info->rated ? "Rated game" : "Casual game");
    chess_set_tag(game, "Site", url);
    chess_set_tag(game, "Round", "-");
    set_name(game, "White", info, white);
    set_name(game, "Black", info, !white);
    if (*info->tournament.id)
        record_set_board(game, info->tournament.name, info->tournament.round,
                         info->tournament.board);
    record_set_time(game, "Date", false, info->created_at);
    record_set_time(game, "UTCDate", false, info->created_at);
    record_set_time(game, "UTCTime", true, info->created_at);
    if (strcmp(info->progress.reason, "timeout") == 0)
        chess_set_tag(game, "Termination", "time forfeit");
    else if (strcmp(info->progress.reason, "aborted") == 0)
        chess_set_tag(game, "Termination", "abandoned");
    else if (strcmp(info->progress.reason, "adjudication") == 0)
        chess_set_tag(game, "Termination", "adjudication");
    return game;
}
