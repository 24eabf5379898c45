/* Entrants, their seeding, and what is arranged for them. */
#include <inttypes.h>
#include <plyboard/rating.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"
#include "base/utf8.h"
#include "tournament/tournament.h"

static plb_status find(const plb_tournament *t, uint32_t number, plb_error *error)
{
    if (plb_index_of(t, number) < 0)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no entrant %" PRIu32, number);
    return PLB_OK;
}

static size_t title_order(const char *title)
{
    static const char *const titles[] = { "GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM" };
    size_t order = 0;
    while (order < PLB_COUNT(titles) && !plb_is_word(title, strlen(title), titles[order]))
        order++;
    return order;
}

/* C.04.2, article 2.2. */
static bool is_seeded_above(const plb_entrant *a, const plb_entrant *b)
{
    if (a->rating != b->rating)
        return a->rating > b->rating;
    if ((*a->title || *b->title) && title_order(a->title) != title_order(b->title))
        return title_order(a->title) < title_order(b->title);
    const char *x = a->name, *y = b->name;
    while (*x && plb_lower(*x) == plb_lower(*y))
        x++, y++;
    if (plb_lower(*x) != plb_lower(*y))
        return (unsigned char)plb_lower(*x) < (unsigned char)plb_lower(*y);
    return a->number < b->number;
}

static size_t round_robin_rounds(const plb_tournament *t, size_t players)
{
    return players < 2 ? 0 : t->cycles * (players - 1 + players % 2);
}

void plb_count_entrants(plb_tournament *t, size_t from)
{
    for (size_t i = from; i < t->count; i++) {
        t->entries[i].shown.seed = (uint32_t)i + 1;
        t->seed_of[t->entries[i].shown.number] = (uint16_t)(i + 1);
    }
    if (!plb_is_round_robin(t))
        return;
    size_t players = 0;
    for (size_t i = 0; i < t->count; i++)
        players += plb_is_in_field(t, &t->entries[i]);
    t->summary.rounds = (uint32_t)round_robin_rounds(t, players);
}

/* Moves an entrant to its place in the seeding. */
static void slot_in(plb_tournament *t, size_t index)
{
    plb_registration moved = t->entries[index];
    size_t to = index;
    if (!t->seed_as_entered) {
        for (; to > 0 && is_seeded_above(&moved.shown, &t->entries[to - 1].shown); to--)
            t->entries[to] = t->entries[to - 1];
        for (; to + 1 < t->count && is_seeded_above(&t->entries[to + 1].shown, &moved.shown); to++)
            t->entries[to] = t->entries[to + 1];
    }
    t->entries[to] = moved;
    plb_count_entrants(t, to < index ? to : index);
}

static bool set_texts(plb_entrant *entrant, const char *name, const char *title)
{
    size_t name_size = strlen(name) + 1, title_size = strlen(title) + 1;
    char *texts = malloc(name_size + title_size);
    if (!texts)
        return false;
    memcpy(texts, name, name_size);
    memcpy(texts + name_size, title, title_size);
    free((void *)entrant->name);
    entrant->name = texts;
    entrant->title = texts + name_size;
    return true;
}

plb_status plb_append_entrant(plb_tournament *t, uint32_t number, const char *name,
                              const char *title, uint32_t rating, plb_error *error)
{
    plb_registration *entries =
        plb_array_reserve(t->entries, &t->capacity, t->count + 1, sizeof *entries);
    if (!entries)
        return plb_fail_memory(error);
    t->entries = entries;
    plb_registration *added = &entries[t->count];
    *added = (plb_registration){ .shown = { .number = number, .rating = rating } };
    if (!set_texts(&added->shown, name, title))
        return plb_fail_memory(error);
    t->seed_of[number] = (uint16_t)++t->count;
    t->highest_number = number > t->highest_number ? number : t->highest_number;
    return PLB_OK;
}

static plb_status read_entrant(plb_entrant_options *entrant, const plb_entrant_options *given,
                               plb_error *error)
{
    plb_status status = plb_options_read(entrant, sizeof *entrant, given, error);
    if (status != PLB_OK)
        return status;
    entrant->name = entrant->name ? entrant->name : "";
    entrant->title = entrant->title ? entrant->title : "";
    if (entrant->rating > PLB_MAX_RATING)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a rating is at most 9999, not %" PRIu32,
                        entrant->rating);
    status = plb_check_name(entrant->title, "the title", error);
    if (status == PLB_OK && plb_utf8_count(entrant->title, strlen(entrant->title)) > 3)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a title has at most three letters");
    return status == PLB_OK ? plb_check_name(entrant->name, "the name", error) : status;
}

static plb_status check_room(const plb_tournament *t, plb_error *error)
{
    if (plb_has_fixed_field(t) && t->summary.recorded > 0)
        return plb_fail(error, PLB_ERR_STATE, "nobody can join a %s that has begun",
                        plb_is_round_robin(t) ? "round robin" : "knockout");
    if (t->highest_number == PLB_MAX_ENTRANTS)
        return plb_check_size(PLB_MAX_ENTRANTS + 1, 0, error);
    size_t rounds = plb_is_round_robin(t) ? round_robin_rounds(t, t->count + 1) : t->summary.rounds;
    if (t->summary.system == PLB_SWISS && t->summary.recorded > rounds)
        rounds = t->summary.recorded;
    return plb_check_size(t->count + 1, rounds, error);
}

plb_status plb_tournament_add_entrant(plb_tournament *t, const plb_entrant_options *entrant,
                                      uint32_t *number, plb_error *error)
{
    plb_entrant_options e;
    plb_status status = read_entrant(&e, entrant, error);
    if (status == PLB_OK)
        status = check_room(t, error);
    if (status == PLB_OK)
        status = plb_append_entrant(t, t->highest_number + 1, e.name, e.title, e.rating, error);
    if (status != PLB_OK)
        return status;
    slot_in(t, t->count - 1);
    if (number)
        *number = t->highest_number;
    return PLB_OK;
}

plb_status plb_tournament_set_entrant(plb_tournament *t, uint32_t number,
                                      const plb_entrant_options *entrant, plb_error *error)
{
    plb_entrant_options e;
    plb_status status = find(t, number, error);
    if (status == PLB_OK)
        status = read_entrant(&e, entrant, error);
    if (status != PLB_OK)
        return status;
    size_t index = (size_t)plb_index_of(t, number);
    plb_registration *entry = &t->entries[index];
    if (!set_texts(&entry->shown, e.name, e.title))
        return plb_fail_memory(error);
    entry->shown.rating = e.rating;
    if (t->summary.recorded == 0)
        slot_in(t, index);
    return PLB_OK;
}

plb_status plb_tournament_set_withdrawn(plb_tournament *t, uint32_t number, bool withdrawn,
                                        plb_error *error)
{
    plb_status status = find(t, number, error);
    if (status != PLB_OK)
        return status;
    plb_registration *entry = &t->entries[plb_index_of(t, number)];
    if (!withdrawn && t->summary.recorded > 0 && !plb_is_in_field(t, entry))
        return plb_fail(error, PLB_ERR_STATE, "the tournament began without entrant %" PRIu32,
                        number);
    entry->shown.withdrawn = withdrawn;
    plb_count_entrants(t, t->count);
    return PLB_OK;
}

plb_arrangement *plb_arrange(plb_registration *entry, uint32_t round)
{
    if (round > entry->arranged_count) {
        plb_arrangement *longer = realloc(entry->arranged, round * sizeof *longer);
        if (!longer)
            return NULL;
        memset(longer + entry->arranged_count, 0, (round - entry->arranged_count) * sizeof *longer);
        entry->arranged = longer;
        entry->arranged_count = round;
    }
    return &entry->arranged[round - 1];
}

plb_status plb_tournament_set_bye(plb_tournament *t, uint32_t number, uint32_t round,
                                  plb_requested_bye bye, plb_error *error)
{
    plb_status status = find(t, number, error);
    if (status != PLB_OK)
        return status;
    if (t->summary.system != PLB_SWISS)
        return plb_fail(error, PLB_ERR_STATE, "only a Swiss has requested byes");
    if ((unsigned)bye > PLB_FULL_POINT_BYE)
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no such kind of bye");
    if (round == 0 || round > (t->summary.rounds ? t->summary.rounds : t->summary.recorded + 1))
        return plb_fail(error, PLB_ERR_ARGUMENT, "there is no round %" PRIu32, round);
    size_t count;
    const plb_pairing *boards = plb_tournament_round(t, round, &count);
    for (size_t i = 0; i < count && bye != PLB_NO_BYE; i++) {
        if (boards[i].white == number || boards[i].black == number)
            return plb_fail(error, PLB_ERR_STATE, "entrant %" PRIu32 " is paired in round %" PRIu32,
                            number, round);
    }
    plb_arrangement *arranged = plb_arrange(&t->entries[plb_index_of(t, number)], round);
    if (!arranged)
        return plb_fail_memory(error);
    arranged->bye = (uint8_t)bye;
    return PLB_OK;
}

plb_requested_bye plb_tournament_bye(const plb_tournament *t, uint32_t number, uint32_t round)
{
    int index = plb_index_of(t, number);
    int bye = index < 0 || round == 0 ? PLB_NO_BYE : plb_arranged(&t->entries[index], round).bye;
    return bye <= PLB_FULL_POINT_BYE ? (plb_requested_bye)bye : PLB_NO_BYE;
}

/* With repeats, a list could outgrow the longest line of a report file. */
static size_t copy_distinct(uint32_t *copy, const uint32_t *numbers, size_t count)
{
    uint8_t seen[PLB_MAX_ENTRANTS / 8 + 1] = { 0 };
    size_t length = 0;
    for (const uint32_t *number = numbers; count-- > 0; number++) {
        if (!(seen[*number / 8] >> *number % 8 & 1))
            copy[length++] = *number;
        seen[*number / 8] |= (uint8_t)(1 << *number % 8);
    }
    return length;
}

plb_status plb_separate(plb_tournament *t, const uint32_t *numbers, size_t count,
                        uint32_t first_round, uint32_t last_round, plb_error *error)
{
    if (count > PLB_MAX_SEPARATED - t->separated)
        return plb_fail(error, PLB_ERR_LIMIT,
                        "the lists of entrants to keep apart hold at most 100,000 in all");
    for (size_t i = 0; i < count; i++) {
        if (find(t, numbers[i], error) != PLB_OK)
            return PLB_ERR_ARGUMENT;
    }
    if (count < 2)
        return PLB_OK;
    plb_separation *all = plb_array_reserve(t->separations, &t->separation_capacity,
                                            t->separation_count + 1, sizeof *all);
    if (!all)
        return plb_fail_memory(error);
    t->separations = all;
    uint32_t *copy = malloc(count * sizeof *copy);
    if (!copy)
        return plb_fail_memory(error);
    size_t distinct = copy_distinct(copy, numbers, count);
    all[t->separation_count++] = (plb_separation){ first_round, last_round, copy, distinct };
    t->separated += count;
    return PLB_OK;
}

plb_status plb_tournament_keep_apart(plb_tournament *t, const uint32_t *numbers, size_t count,
                                     plb_error *error)
{
    if (plb_has_fixed_field(t))
        return plb_fail(error, PLB_ERR_STATE, "only a Swiss or an arena can keep entrants apart");
    return plb_separate(t, numbers, count, t->summary.recorded + 1, UINT32_MAX, error);
}

const plb_entrant *plb_tournament_entrant(const plb_tournament *t, uint32_t number)
{
    int index = plb_index_of(t, number);
    return index < 0 ? NULL : &t->entries[index].shown;
}

size_t plb_tournament_entrants(const plb_tournament *t, uint32_t *numbers, size_t capacity)
{
    for (size_t i = 0; i < t->count && i < capacity; i++)
        numbers[i] = t->entries[i].shown.number;
    return t->count;
}

size_t plb_accelerated_count(const plb_tournament *t)
{
    if (!t->accelerated)
        return 0;
    if (t->summary.recorded > 0)
        return t->seed_of[t->last_accelerated];
    size_t present = 0, count = 0;
    for (size_t i = 0; i < t->count; i++)
        present += !t->entries[i].shown.withdrawn;
    for (size_t wanted = (present + 3) / 4 * 2; wanted > 0 && count < t->count; count++)
        wanted -= !t->entries[count].shown.withdrawn;
    return count;
}

int32_t plb_virtual_points(const plb_tournament *t, size_t accelerated, size_t index,
                           uint32_t round)
{
    if (!t->accelerated)
        return plb_arranged(&t->entries[index], round).virtual_points;
    uint32_t rounds = ((t->summary.rounds ? t->summary.rounds : t->summary.recorded) + 1) / 2;
    if (index >= accelerated || round > rounds)
        return 0;
    return round <= (rounds + 1) / 2 ? t->points[PLB_WON] : t->points[PLB_WON] / 2;
}
