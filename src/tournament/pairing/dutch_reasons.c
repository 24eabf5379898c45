/* A Swiss pairing in plain words. Each sentence states only what the pairing itself shows. */
#include <inttypes.h>

#include "base/error.h"
#include "base/reasons.h"
#include "tournament/pairing/dutch.h"

static void explain_departure(const plb_dutch *dutch, plb_proposal *proposal, int rank)
{
    const plb_competitor *player = &dutch->field->players[rank];
    int planned = dutch->notes[rank].planned;
    if (planned < 0) {
        plb_say(proposal,
                ", but the colours and earlier games in the group leave these two to meet");
        return;
    }
    const plb_competitor *other = &dutch->field->players[planned];
    plb_say(proposal, ", which would set @ against @, but ", player, other);
    if (plb_have_played(dutch->field, player, other))
        plb_say(proposal, "they have already played");
    else if (plb_colors_forbid(player, other))
        plb_say(proposal, "both must have ~", player->preference);
    else if (!bits_has(plb_partners(&dutch->compatible, rank), planned))
        plb_say(proposal, "the organiser keeps them apart");
    else if (player->preference != 0 && player->preference == other->preference)
        plb_say(proposal, "both are due ~", player->preference);
    else
        plb_say(proposal, "the order was changed to suit the colours and earlier games of others");
}

static void explain_same_score(const plb_dutch *dutch, plb_proposal *proposal, int higher,
                               int lower)
{
    const plb_competitor *a = &dutch->field->players[higher], *b = &dutch->field->players[lower];
    plb_say(proposal,
            "@ and @ both have $. On one score, the top half by seeding meets the bottom half in "
            "order",
            a, b, a);
    if (dutch->notes[higher].planned != lower)
        explain_departure(dutch, proposal, higher);
    plb_say(proposal, ".");
}

static void explain_float(const plb_dutch *dutch, plb_proposal *proposal, int higher, int lower)
{
    const plb_field *field = dutch->field;
    const plb_competitor *a = &field->players[higher], *b = &field->players[lower];
    int equals = 0, played = 0, possible = 0;
    for (int v = 0; v < field->count; v++) {
        if (field->players[v].score != a->score || v == higher)
            continue;
        bool allowed = bits_has(plb_partners(&dutch->compatible, higher), v);
        equals++;
        possible += allowed;
        played += !allowed && plb_have_played(field, a, &field->players[v]);
    }
    plb_say(proposal, "@ has $ and @ has $. ", a, a, b, b);
    if (equals == 0)
        plb_say(proposal, "Nobody else in this round has $", a);
    else if (played == equals)
        plb_say(proposal, "@ has already played everyone else on $", a, a);
    else if (possible == 0)
        plb_say(proposal,
                "Everyone else on $ would be a rematch, a clash of colours or a forbidden pair", a);
    else if (dutch->notes[higher].odd_one)
        plb_say(proposal, "An odd number were to be paired on $", a);
    else
        plb_say(proposal,
                "Pairing everyone on $ together would break a rule on rematches, colours or byes, "
                "for them or for those below",
                a);
    plb_say(proposal,
            ", so @ moved down, to the opponent who best suits scores, colours and earlier games.",
            a);
}

static void explain_bye(const plb_dutch *dutch, plb_proposal *proposal, int rank)
{
    const plb_field *field = dutch->field;
    const plb_competitor *player = &field->players[rank];
    bool barred = false, needed = false, rivals = false;
    for (int v = 0; v < field->count; v++) {
        const plb_competitor *other = &field->players[v];
        barred |= other->score < player->score && !other->may_have_bye;
        needed |= other->score < player->score && other->may_have_bye;
        rivals |= other->score == player->score && other->may_have_bye && v != rank;
    }
    plb_say(proposal, "The number of players is odd, so one has a bye. @ has $, the lowest score",
            player, player);
    if (needed)
        plb_say(proposal, " that can have it and still leave everyone else a legal opponent");
    else if (barred)
        plb_say(proposal, " of those who have not yet had a bye or a win without playing");
    plb_say(proposal, ".");
    if (rivals)
        plb_say(proposal, " Among equals it goes to one who has missed the fewest games, then by "
                          "colours and earlier games, and then to the lowest seed.");
}

void plb_dutch_explain(const plb_dutch *dutch, plb_proposal *proposal, int higher, int lower)
{
    const plb_competitor *players = dutch->field->players;
    bool is_bye = lower == dutch->field->count;
    if (is_bye)
        explain_bye(dutch, proposal, higher);
    else if (players[higher].score == players[lower].score)
        explain_same_score(dutch, proposal, higher, lower);
    else
        explain_float(dutch, proposal, higher, lower);
    if (players[higher].virtual_points != 0 || (!is_bye && players[lower].virtual_points != 0))
        plb_say(proposal, " That includes virtual points, which only speed up the early rounds.");
}

/* Writes "player 3" or "players 3, 5 and 8", cut short if there are many. Gives their number. */
static int list_players(const plb_field *field, const plb_bits *set, char *text, size_t size)
{
    enum {
        MOST_SHOWN = 6
    };
    int count = 0, shown = 0;
    for (int rank = 0; rank < field->count; rank++)
        count += bits_has(set, rank);
    plb_buffer list = plb_buffer_over(text, size);
    plb_buffer_puts(&list, count == 1 ? "player" : "players");
    for (size_t i = 0; i < field->tournament->count && shown < MOST_SHOWN; i++) {
        if (field->rank_of[i] < 0 || !bits_has(set, field->rank_of[i]))
            continue;
        shown++;
        plb_buffer_printf(&list, "%s %" PRIu32,
                          shown == 1       ? ""
                          : shown == count ? " and"
                                           : ",",
                          field->tournament->entries[i].shown.number);
    }
    if (count > shown)
        plb_buffer_printf(&list, " and %d more", count - shown);
    return count;
}

static bool is_empty(const plb_bits *set, int words)
{
    return bits_first_common(set, set, set, words) < 0;
}

plb_status plb_dutch_explain_failure(const plb_dutch *dutch, const plb_bits *stuck,
                                     const plb_bits *scarce, plb_error *error)
{
    const plb_field *field = dutch->field;
    int words = dutch->matcher.words;
    bool odd = field->count % 2 == 1;
    char who[64], whom[64], why[256];
    plb_buffer text = plb_buffer_over(why, sizeof why);
    int alone = 0;
    while (alone < field->count && !is_empty(plb_partners(&dutch->compatible, alone), words))
        alone++;
    if (odd && is_empty(plb_partners(&dutch->compatible, field->count), words)) {
        plb_buffer_puts(&text, reason_all_had_byes);
    } else if (alone < field->count) {
        plb_buffer_printf(&text, reason_no_opponent, field->players[alone].entrant->number,
                          odd ? ", and may not have the bye" : "");
    } else {
        list_players(field, stuck, who, sizeof who);
        const char *byes = odd ? ", byes" : "";
        if (list_players(field, scarce, whom, sizeof whom) > 0)
            plb_buffer_printf(&text, reason_scarce_opponents, byes, who, whom);
        else
            plb_buffer_printf(&text, reason_few_opponents, byes, who);
    }
    return plb_fail(error, PLB_ERR_NO_PAIRING, part_round, field->round, why);
}
