/* Criteria C5 to C21, each as a cost on pairs whose total is what the rule asks to minimise. */
#include <stdlib.h>

#include "tournament/pairing/dutch.h"

/* Where a vertex stands, from the bracket that is being paired. */
enum {
    MOVED_DOWN = 1,
    RESIDENT = 2,
    NEXT_GROUP = 4,
    LOWER = 8,
    BYE = 16,

    BEYOND_NEXT = LOWER | BYE,
    OUTSIDE = NEXT_GROUP | BEYOND_NEXT
};

static int zone_of(const plb_dutch *dutch, int v)
{
    return v < dutch->residents      ? MOVED_DOWN
           : v < dutch->end          ? RESIDENT
           : v < dutch->next_end     ? NEXT_GROUP
           : v < dutch->field->count ? LOWER
                                     : BYE;
}

static bool is_open(const plb_dutch *dutch, int v)
{
    return bits_has(dutch->matcher.open, v);
}

/* Most criteria count some players if their partners are of some sort. A vertex's kind is then
 * twice what it costs, plus one if it is such a partner. */
static int counted_cost(int u, int v, const void *kinds)
{
    const int *kind = kinds;
    return kind[u] / 2 * (kind[v] % 2) + kind[v] / 2 * (kind[u] % 2);
}

static void mark_partners(plb_dutch *dutch, int zones)
{
    for (int v = 0; v < dutch->matcher.size; v++)
        dutch->matcher.kind[v] = (zone_of(dutch, v) & zones) != 0;
}

static int64_t minimize_counted(plb_dutch *dutch)
{
    return plb_matcher_minimize(&dutch->matcher, counted_cost, dutch->matcher.kind);
}

/* Open vertices in a range; with `ago`, only those who floated down so many rounds ago. */
typedef struct {
    int from, to;
    int ago;
} selection;

static bool is_selected(const plb_dutch *dutch, selection who, int v)
{
    return is_open(dutch, v) &&
           (who.ago == 0 || dutch->field->players[v].floats[who.ago - 1] == PLB_DOWNFLOAT);
}

static bool selects_any(const plb_dutch *dutch, selection who)
{
    for (int v = who.from; v < who.to; v++) {
        if (is_selected(dutch, who, v))
            return true;
    }
    return false;
}

static int64_t minimize_selected(plb_dutch *dutch, selection who)
{
    for (int v = who.from; v < who.to; v++)
        dutch->matcher.kind[v] += 2 * is_selected(dutch, who, v);
    return minimize_counted(dutch);
}

/* As few as possible of these have partners in those zones. Gives how many do. */
static int64_t keep_from(plb_dutch *dutch, selection who, int zones)
{
    if (!selects_any(dutch, who))
        return 0;
    mark_partners(dutch, zones);
    return minimize_selected(dutch, who);
}

/* As few as possible of these meet a resident who floated up so many rounds ago. */
static void spare_upfloaters(plb_dutch *dutch, selection who, int ago)
{
    if (!selects_any(dutch, who))
        return;
    for (int v = 0; v < dutch->matcher.size; v++)
        dutch->matcher.kind[v] = zone_of(dutch, v) == RESIDENT &&
                                 dutch->field->players[v].floats[ago - 1] == PLB_UPFLOAT;
    minimize_selected(dutch, who);
}

/* Moves on to the next score that an open vertex below `limit` has. Start from an empty range. */
static bool next_score(const plb_dutch *dutch, selection *who, int limit)
{
    const plb_competitor *players = dutch->field->players;
    for (who->from = who->to; who->from < limit && !is_open(dutch, who->from);)
        who->from++;
    for (who->to = who->from;
         who->to < limit && players[who->to].score == players[who->from].score;)
        who->to++;
    return who->from < limit;
}

/* To minimise scores "taken in descending order" is to minimise the count of each in turn. */
static void keep_each_score_from(plb_dutch *dutch, int limit, int ago, int zones)
{
    for (selection who = { .ago = ago }; next_score(dutch, &who, limit);)
        keep_from(dutch, who, zones);
}

void plb_dutch_choose_bye_score(plb_dutch *dutch)
{
    const plb_competitor *players = dutch->field->players;
    int bye = dutch->field->count;
    mark_partners(dutch, BYE);
    for (int v = bye - 1, steps = 0; v >= 0; v--) {
        steps += v + 1 < bye && players[v].score != players[v + 1].score;
        dutch->matcher.kind[v] = 2 * steps;
    }
    minimize_counted(dutch);
    int32_t lowest = players[dutch->matcher.mate[bye]].score;
    for (int v = 0; v < bye; v++) {
        if (players[v].score != lowest) {
            bits_remove(plb_partners(&dutch->compatible, v), bye);
            bits_remove(plb_partners(&dutch->compatible, bye), v);
        }
    }
}

/* C9. Only from the bye's own score downwards is a lone downfloater sure to get it. */
static void spare_absentees(plb_dutch *dutch, int64_t downfloaters)
{
    const plb_field *field = dutch->field;
    if (downfloaters != 1 || field->count % 2 == 0 ||
        dutch->matcher.mate[field->count] >= dutch->end)
        return;
    mark_partners(dutch, BYE);
    for (int v = 0; v < dutch->end; v++)
        dutch->matcher.kind[v] = 2 * field->players[v].unplayed;
    minimize_counted(dutch);
}

typedef enum {
    DIFFERENCE_OVER_TWO, /* C10 */
    THIRD_IN_A_ROW,      /* C11 */
    ANY_PREFERENCE,      /* C12 */
    STRONG_PREFERENCE    /* C13 */
} color_fault;

typedef struct {
    const plb_dutch *dutch;
    color_fault fault;
} color_criterion;

/* Whether a player has the fault on being denied the preferred colour. */
static bool suffers(const plb_competitor *player, color_fault fault)
{
    switch (fault) {
    case DIFFERENCE_OVER_TWO:
        return abs(player->difference - player->preference) > 2;
    case THIRD_IN_A_ROW:
        return player->repeated == -player->preference;
    case STRONG_PREFERENCE:
        return player->strength == PLB_STRONG;
    default:
        return true;
    }
}

static int claim(const plb_competitor *player)
{
    return (int)player->strength + (player->strength == PLB_ABSOLUTE ? abs(player->difference) : 0);
}

/* Of two who are due one colour, the weaker claim is denied. Between equal claims, article 5.2.3
 * denies the one who has not just had the other colour twice, if there is one. */
static int color_cost(int u, int v, const void *context)
{
    const color_criterion *criterion = context;
    const plb_dutch *dutch = criterion->dutch;
    if (dutch->matcher.kind[u] == 0 || dutch->matcher.kind[v] == 0)
        return 0;
    const plb_competitor *a = &dutch->field->players[u], *b = &dutch->field->players[v];
    if (a->preference != b->preference ||
        (criterion->fault <= THIRD_IN_A_ROW && !a->topscorer && !b->topscorer))
        return 0;
    if (claim(a) == claim(b))
        return suffers(a, criterion->fault) && suffers(b, criterion->fault);
    return suffers(claim(a) < claim(b) ? a : b, criterion->fault);
}

/* All that color_cost() asks of a player, or 0 for one whose pairs never have the fault. */
static int color_kind(const plb_competitor *player, color_fault fault)
{
    int side = player->preference > 0 ? 2 : 1;
    if (fault == ANY_PREFERENCE)
        return player->preference != 0 ? side : 0;
    if (fault == STRONG_PREFERENCE)
        return player->strength >= PLB_STRONG ? side + 4 * suffers(player, fault) : 0;
    if (player->strength != PLB_ABSOLUTE)
        return 0;
    return side + 4 * suffers(player, fault) + 8 * player->topscorer + 16 * claim(player);
}

static void avoid_color_fault(plb_dutch *dutch, color_fault fault)
{
    bool possible = false;
    memset(dutch->matcher.kind, 0, (size_t)dutch->matcher.size * sizeof(int));
    for (int v = 0; v < dutch->end; v++) {
        const plb_competitor *player = &dutch->field->players[v];
        if (!is_open(dutch, v))
            continue;
        dutch->matcher.kind[v] = color_kind(player, fault);
        possible |= dutch->matcher.kind[v] != 0 && (fault > THIRD_IN_A_ROW || player->topscorer);
    }
    if (possible)
        plb_matcher_minimize(&dutch->matcher, color_cost, &(color_criterion){ dutch, fault });
}

void plb_dutch_apply_criteria(plb_dutch *dutch)
{
    int residents = dutch->residents, end = dutch->end;
    int64_t downfloaters = keep_from(dutch, (selection){ 0, end, 0 }, OUTSIDE); /* C6 */
    if (downfloaters > 0) {
        keep_each_score_from(dutch, residents, 0, OUTSIDE); /* C7 */
        /* C8 is C6 and C7 for the next bracket. */
        keep_from(dutch, (selection){ 0, dutch->next_end, 0 }, BEYOND_NEXT);
        keep_each_score_from(dutch, end, 0, BEYOND_NEXT);
        spare_absentees(dutch, downfloaters);
    }
    for (color_fault fault = DIFFERENCE_OVER_TWO; fault <= STRONG_PREFERENCE; fault++)
        avoid_color_fault(dutch, fault);
    for (int ago = 1; ago <= 2; ago++) {
        keep_from(dutch, (selection){ residents, end, ago }, OUTSIDE); /* C14, C16 */
        spare_upfloaters(dutch, (selection){ 0, residents, 0 }, ago);  /* C15, C17 */
    }
    for (int ago = 1; ago <= 2; ago++) {
        /* C18, C20. The difference of one who floats on is greater than if paired here. */
        keep_each_score_from(dutch, residents, ago, OUTSIDE);
        for (selection who = { 0 }; next_score(dutch, &who, residents);)
            spare_upfloaters(dutch, who, ago); /* C19, C21 */
    }
}
