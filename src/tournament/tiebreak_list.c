#include "tournament/tiebreak_list.h"

#include <string.h>

#include "base/error.h"
#include "base/reasons.h"
#include "base/utf8.h"

static const struct {
    const char *name;
    const char *modifiers;
} known[] = {
    [PLB_TB_PTS] = { "PTS", "" },    [PLB_TB_DE] = { "DE", "P" },    [PLB_TB_WIN] = { "WIN", "" },
    [PLB_TB_WON] = { "WON", "" },    [PLB_TB_BPG] = { "BPG", "" },   [PLB_TB_BWG] = { "BWG", "" },
    [PLB_TB_PS] = { "PS", "C" },     [PLB_TB_REP] = { "REP", "" },   [PLB_TB_STD] = { "STD", "" },
    [PLB_TB_TPN] = { "TPN", "R" },   [PLB_TB_BH] = { "BH", "CMPF" }, [PLB_TB_FB] = { "FB", "CMP" },
    [PLB_TB_AOB] = { "AOB", "F" },   [PLB_TB_SB] = { "SB", "CP" },   [PLB_TB_KS] = { "KS", "L" },
    [PLB_TB_PERF] = { "PERF", "" },  [PLB_TB_ARO] = { "ARO", "CM" }, [PLB_TB_TPR] = { "TPR", "" },
    [PLB_TB_PTP] = { "PTP", "" },    [PLB_TB_APRO] = { "APRO", "" }, [PLB_TB_APPO] = { "APPO", "" },
    [PLB_TB_RTNG] = { "RTNG", "R" },
};

/* Reads the modifier after a slash or a hyphen, and gives what follows it, or NULL. */
static const char *read_modifier(plb_tiebreak *item, const char *at)
{
    char letter = *at++;
    if (letter == '\0' || !strchr(known[item->kind].modifiers, letter))
        return NULL;
    item->forfeits_count |= letter == 'P';
    item->fore |= letter == 'F';
    item->reversed |= letter == 'R';
    if (!strchr("CML", letter))
        return at;
    int sign = 1, number = 0;
    if (letter == 'L' && (*at == '+' || *at == '-'))
        sign = *at++ == '-' ? -1 : 1;
    if (!plb_is_digit(*at))
        return NULL;
    for (int digits = 0; digits < 2 && plb_is_digit(*at); digits++)
        number = 10 * number + *at++ - '0';
    if (letter == 'L') {
        item->limit = sign * number;
    } else {
        item->cut_least = number;
        item->cut_greatest = letter == 'M' ? number : 0;
    }
    return at;
}

static plb_status read_item(plb_tiebreak *item, const char *text, size_t length, plb_error *error)
{
    *item = (plb_tiebreak){ 0 };
    int shown = length < 40 ? (int)length : 40;
    for (size_t i = 0; i < length && i + 1 < sizeof item->code; i++)
        item->code[i] = plb_upper(text[i]);
    size_t name_length = strcspn(item->code, "/-"), kind = 0;
    while (kind < PLB_COUNT(known) && !plb_is_word(item->code, name_length, known[kind].name))
        kind++;
    if (kind == PLB_COUNT(known) || length >= sizeof item->code)
        return plb_fail(error, PLB_ERR_ARGUMENT, reason_unknown_tiebreak, shown, text);
    item->kind = (plb_tiebreak_kind)kind;
    item->fore = item->kind == PLB_TB_FB;
    const char *at = item->code + name_length;
    while (at && (*at == '/' || *at == '-')) {
        item->code[at - item->code] = '/';
        at = read_modifier(item, at + 1);
    }
    if (!at || *at)
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"%.*s\" has a modifier that %s does not take",
                        shown, text, known[kind].name);
    return PLB_OK;
}

plb_status plb_tiebreak_list_read(plb_tiebreak_list *list, const char *text, plb_error *error)
{
    list->count = 0;
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        if (list->count == PLB_MAX_TIEBREAKS)
            return plb_fail(error, PLB_ERR_LIMIT, "a list has at most %d tie-breaks",
                            PLB_MAX_TIEBREAKS);
        size_t length = strcspn(text, ", ");
        plb_status status = read_item(&list->items[list->count++], text, length, error);
        if (status != PLB_OK)
            return status;
        text += length;
    }
    return PLB_OK;
}
