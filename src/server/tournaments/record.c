/* Copying, holding and looking into a tournament. */
#include "server/tournaments/record.h"

#include <stdlib.h>
#include <string.h>

tournament *record_new(const store_tournament *stored)
{
    tournament *self = os_alloc(sizeof *self);
    *self = (tournament){ .created_at = stored->created_at, .owner = stored->owner, .holders = 1 };
    SET_TEXT(self->id, stored->id);
    SET_TEXT(self->group, stored->group);
    return self;
}

static void *copy_items(const void *items, size_t count, size_t size)
{
    return count ? os_copy(items, count * size) : NULL;
}

/* `holders` belongs to the loop, so a worker must not even read it. */
tournament *record_copy(const tournament *from)
{
    tournament *self = os_alloc(sizeof *self);
    memcpy(self, from, offsetof(tournament, library));
    self->holders = 1;
    setup_copy(&self->settings, &from->settings);
    self->entrants = copy_items(from->entrants, from->entrant_count, sizeof *from->entrants);
    self->boards = copy_items(from->boards, from->board_count, sizeof *from->boards);
    self->rounds = copy_items(from->rounds, from->round_count, sizeof *from->rounds);
    self->trf = from->trf ? os_copy_text(from->trf) : NULL;
    return self;
}

const tournament *tournament_hold(const tournament *held)
{
    ((tournament *)held)->holders++;
    return held;
}

static void free_texts(tournament_texts *texts)
{
    if (!texts)
        return;
    plb_buffer_free(&texts->entrants.buffer);
    plb_buffer_free(&texts->entrants_without_ratings.buffer);
    plb_buffer_free(&texts->standings.buffer);
    plb_buffer_free(&texts->leaders.buffer);
    plb_buffer_free(&texts->pairings.buffer);
    free(texts);
}

void tournament_release(const tournament *held)
{
    tournament *self = (tournament *)held;
    if (!self || --self->holders > 0)
        return;
    if (self->index) {
        free(self->index->by_seed);
        free((void *)self->index->players);
        free((void *)self->index->rows);
        free((void *)self->index->latest);
    }
    free(self->index);
    free_texts(self->texts);
    plb_standings_free(self->standings);
    plb_tournament_free(self->library);
    setup_clear(&self->settings);
    free(self->entrants);
    free(self->boards);
    free(self->rounds);
    free(self->trf);
    free(self);
}

/* ---- Entrants ---- */

static int by_number(const void *number, const void *entrant)
{
    uint32_t a = *(const uint32_t *)number, b = ((const tournament_entrant *)entrant)->number;
    return (a > b) - (a < b);
}

tournament_entrant *record_entrant(const tournament *self, uint32_t number)
{
    if (self->entrant_count == 0)
        return NULL;
    return bsearch(&number, self->entrants, self->entrant_count, sizeof *self->entrants, by_number);
}

const tournament_entrant *tournament_entrant_numbered(const tournament *self, uint32_t number)
{
    return record_entrant(self, number);
}

const tournament_entrant *tournament_entrant_seeded(const tournament *self, uint32_t seed)
{
    return seed <= self->index->last_seed ? record_entrant(self, self->index->by_seed[seed]) : NULL;
}

const tournament_entrant *tournament_entrant_of(const tournament *self, const char *player)
{
    for (size_t i = 0; *player && i < self->entrant_count; i++) {
        if (strcmp(self->entrants[i].player, player) == 0)
            return &self->entrants[i];
    }
    return NULL;
}

const char **record_list_players(const tournament *self)
{
    const char **players = (const char **)os_alloc((self->entrant_count + 1) * sizeof *players);
    for (size_t i = 0; i < self->entrant_count; i++)
        players[i] = self->entrants[i].player;
    return players;
}

void record_name_players(tournament *self, const store_entrants *players)
{
    for (size_t i = 0; i < players->count; i++) {
        const store_player *player = &players->items[i].player;
        tournament_entrant *entrant = record_entrant(self, (uint32_t)players->items[i].number);
        if (entrant) {
            SET_TEXT(entrant->name, player->name);
            entrant->barred = player->blocked || !*player->name;
        }
    }
}

/* ---- Boards ---- */

tournament_board *record_board(const tournament *self, uint32_t round, uint32_t board)
{
    if (round < 1 || round > self->round_count || board < 1 ||
        board > self->rounds[round - 1].count)
        return NULL;
    return &self->boards[self->rounds[round - 1].first + board - 1];
}

const tournament_board *tournament_board_at(const tournament *self, uint32_t round, uint32_t board)
{
    return record_board(self, round, board);
}

const tournament_board *record_board_of(const tournament *self, uint32_t round, uint32_t number)
{
    const tournament_board *board;
    for (uint32_t i = 1; (board = record_board(self, round, i)); i++) {
        if (board->white == number || board->black == number)
            break;
    }
    return board;
}

static bool needs_real_board(const tournament *self, uint32_t number)
{
    const tournament_entrant *entrant = record_entrant(self, number);
    return entrant->real || !*entrant->player;
}

bool record_is_real(const tournament *self, const tournament_board *board)
{
    if (board->real || board->round <= self->started)
        return board->real;
    return board_lacks_result(board) &&
           (self->settings.real || needs_real_board(self, board->white) ||
            needs_real_board(self, board->black));
}
