/* Pages of games.
 *
 * In the lists that are found here, a key is a game's number, plus a rank in the bits above it. */
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "store/tables/keys.h"
#include "store/tables/people.h"

#define RANK ((int64_t)1 << 48)

static void find_public(store *db, const store_query *query, int64_t below, list_keys *found)
{
    sql_run(db,
            query->phases & 1U << STORE_WAITING
                ? "SELECT number, number FROM games WHERE phase = 0 AND lobby = 1 AND private = 0"
                  " AND number < $1 ORDER BY number DESC LIMIT $2"
                : "SELECT number, number FROM games WHERE phase = 1 AND private = 0 AND number < $1"
                  " AND NOT EXISTS (SELECT 1 FROM live WHERE game = number AND aside = 1)"
                  " ORDER BY number DESC LIMIT $2",
            SQL_INT(below), SQL_INT(found->wanted));
    sql_collect_keys(db, found);
}

typedef struct {
    const store_query *query;
    list_keys *found;
} public_search;

static bool collect_if_shown(void *context, const store_game *game)
{
    const public_search *search = context;
    list_keys *found = search->found;
    if (search->query->shows(search->query->context, game))
        found->items[found->count++] = (list_key){ game->number, game->number };
    return found->count < found->wanted;
}

static void find_shown(store *db, const store_query *query, list_keys *found)
{
    store_visit_public_games(db, query->phases & 1U << STORE_WAITING ? STORE_WAITING : STORE_ACTIVE,
                             query->cursor > 0 ? query->cursor : INT64_MAX, collect_if_shown,
                             &(public_search){ query, found });
}

static void find_unfinished(store *db, const store_query *query, int64_t below, list_keys *found)
{
    sql_run(db,
            "SELECT place, game FROM (SELECT s.game, s.game + $2 * max(l.clock_runs + CASE"
            "  WHEN s.seat >= 0 AND (s.taken = 0 OR s.seat = l.turn) AND l.aside = 0"
            "  THEN 3 ELSE 1 END) AS place"
            "  FROM seats s JOIN live l ON l.game = s.game"
            "  WHERE s.player = $1 AND s.finished = 0 AND l.phase IN ($3, $4) GROUP BY s.game)"
            " AS mine WHERE place < $5 ORDER BY place DESC LIMIT $6",
            SQL_TEXT(query->player), SQL_INT(query->by_age ? 0 : RANK),
            SQL_INT(query->phases & 1U << STORE_WAITING ? STORE_WAITING : -1),
            SQL_INT(query->phases & 1U << STORE_ACTIVE ? STORE_ACTIVE : -1), SQL_INT(below),
            SQL_INT(found->wanted));
    sql_collect_keys(db, found);
}

/* An invitation that was never taken up is not among a player's finished games. */
static void find_finished(store *db, const store_query *query, int64_t below, list_keys *found)
{
    sql_run(db,
            "SELECT DISTINCT game, game FROM seats WHERE player = $1 AND finished = 1 AND game < $2"
            " AND (taken = 1 OR seat < 0) ORDER BY game DESC LIMIT $3",
            SQL_TEXT(query->player), SQL_INT(below), SQL_INT(found->wanted));
    sql_collect_keys(db, found);
}

/* Merges two lists, each in falling order. */
static void merge(const list_keys *a, const list_keys *b, list_keys *both)
{
    for (size_t i = 0, j = 0; both->count < both->wanted && i + j < a->count + b->count;) {
        bool from_a = j == b->count || (i < a->count && a->items[i].key > b->items[j].key);
        both->items[both->count++] = from_a ? a->items[i++] : b->items[j++];
    }
}

static void find_keys(store *db, const store_query *query, list_keys *found)
{
    int64_t below = query->cursor > 0 ? query->cursor : INT64_MAX;
    if (!*query->player) {
        find_public(db, query, below, found);
        return;
    }
    if (query->by_time) {
        sql_find_by_time(db, query, below, found);
        return;
    }
    list_keys unfinished = *found;
    list_keys finished = *found;
    find_unfinished(db, query, below, &unfinished);
    if (query->phases & 1U << STORE_OVER)
        find_finished(db, query, below, &finished);
    merge(&unfinished, &finished, found);
}

/* Returns false at the first game that is not to be shown, if that is to `stop` it. */
static bool fill_page(store *db, const store_query *query,
                      void (*find)(store *db, const store_query *query, list_keys *found),
                      bool stop, store_page *page)
{
    store_page_clear(page);
    list_keys found = { .wanted = (size_t)query->limit + 1 };
    find(db, query, &found);
    if (found.count == found.wanted && found.count > 1)
        page->next = found.items[--found.count - 1].key;
    page->games = os_alloc(found.count * sizeof *page->games);
    page->cursors = os_alloc(found.count * sizeof *page->cursors);
    size_t bytes = 0;
    for (size_t i = 0; i < found.count; i++) {
        if (bytes >= STORE_MAX_PAGE_BYTES) {
            page->next = found.items[i - 1].key;
            return true;
        }
        store_game *game = &page->games[page->count];
        bool loaded = store_load_numbered_game(db, found.items[i].game, game) == STORE_OK;
        if (sql_skip_damage(db) || !loaded) {
            store_game_clear(game);
            continue;
        }
        if (query->shows && !query->shows(query->context, game)) {
            store_game_clear(game);
            if (stop)
                return false;
            continue;
        }
        bytes += strlen(game->options);
        page->cursors[page->count++] = found.items[i].key;
    }
    return true;
}

/* Where closed groups hide most public games, a page of the newest could well be empty. */
void store_list_games(store *db, const store_query *query, store_page *page)
{
    if (!fill_page(db, query, find_keys, !*query->player, page))
        fill_page(db, query, find_shown, false, page);
}

void store_page_copy(store_page *copy, const store_page *page)
{
    *copy = *page;
    copy->games = os_alloc(page->count * sizeof *page->games);
    copy->cursors = os_alloc(page->count * sizeof *page->cursors);
    for (size_t i = 0; i < page->count; i++) {
        store_game_copy(&copy->games[i], &page->games[i]);
        copy->cursors[i] = page->cursors[i];
    }
}

void store_page_clear(store_page *page)
{
    for (size_t i = 0; i < page->count; i++)
        store_game_clear(&page->games[i]);
    free(page->games);
    free(page->cursors);
    *page = (store_page){ 0 };
}

int64_t store_count_open_games(store *db, const char *player)
{
    return sql_find(db,
                    "SELECT count(*) FROM seats s WHERE player = $1 AND finished = 0 AND seat < 0"
                    " AND NOT EXISTS (SELECT 1 FROM live l WHERE l.game = s.game AND aside = 1)",
                    SQL_TEXT(player))
               ? sql_integer(db, 0)
               : 0;
}
