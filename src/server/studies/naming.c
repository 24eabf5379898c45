#include "server/studies/naming.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "server/util/chess.h"
#include "store/tables/names.h"

static const char DIVIDER[] = ": ";

void naming_tidy(const char *text, size_t length, char name[STUDY_NAME_SIZE])
{
    char cut[STUDY_NAME_SIZE], *end = cut;
    for (size_t count = 0; length > 0 && count < STUDY_NAME_LENGTH; count++) {
        uint32_t character = 0;
        size_t size = plb_utf8_decode(text, length, &character);
        if (size == 0)
            break;
        end += plb_utf8_encode(plb_is_control(character) ? ' ' : character, end);
        text += size;
        length -= size;
    }
    *end = '\0';
    store_clean_text(cut, STUDY_NAME_LENGTH, "a name", name, NULL);
}

static bool is_known(const char *value)
{
    return value && *value && strcmp(value, "?") != 0;
}

static const char *known_tag(const plb_pgn_header *header, const char *name)
{
    const char *value = plb_pgn_header_tag(header, name);
    return is_known(value) ? value : NULL;
}

/* Older exports have only "study: chapter" as their Event, and the study's address as their Site.
 * This gives the divider in such an Event, or NULL. */
static const char *find_divider(const char *event, const char *site, const char *white)
{
    bool of_study = !is_known(white) || (site && strstr(site, "/study/"));
    return event && of_study ? strstr(event, DIVIDER) : NULL;
}

static const char *divider_in(const plb_pgn_header *header)
{
    return find_divider(known_tag(header, "Event"), known_tag(header, "Site"),
                        known_tag(header, "White"));
}

void naming_read_study(const plb_pgn_header *header, char name[STUDY_NAME_SIZE])
{
    const char *given = known_tag(header, "StudyName"), *event = known_tag(header, "Event");
    const char *divider = divider_in(header);
    if (given)
        naming_tidy(given, strlen(given), name);
    else
        naming_tidy(event, divider ? (size_t)(divider - event) : 0, name);
}

void naming_read_chapter(const plb_pgn_header *header, char name[STUDY_NAME_SIZE])
{
    const char *white = known_tag(header, "White"), *black = known_tag(header, "Black");
    const char *text = plb_pgn_header_tag(header, "ChapterName"), *divider = divider_in(header);
    char players[STUDY_NAME_SIZE];
    if (!text && divider) {
        text = divider + strlen(DIVIDER);
    } else if (!text && white && black) {
        snprintf(players, sizeof players, "%s \u2013 %s", white, black);
        text = players;
    } else if (!text) {
        text = white ? white : known_tag(header, "Event");
    }
    naming_tidy(text, text ? strlen(text) : 0, name);
}

/* Whether the Event is nothing but earlier names. A real event stays. */
static bool is_event_free(const plb_game *game)
{
    const char *event = plb_game_tag(game, "Event"), *study = plb_game_tag(game, "StudyName");
    const char *chapter = plb_game_tag(game, "ChapterName");
    if (!is_known(event))
        return true;
    if (study)
        return strncmp(event, study, strlen(study)) == 0 &&
               event[strlen(study)] == (chapter && !*chapter ? '\0' : *DIVIDER);
    return find_divider(event, plb_game_tag(game, "Site"), plb_game_tag(game, "White")) != NULL;
}

void naming_write(plb_game *game, const char *study, const char *chapter)
{
    char event[2 * STUDY_NAME_SIZE + 2];
    snprintf(event, sizeof event, "%s%s%s", study, *chapter ? DIVIDER : "", chapter);
    if (is_event_free(game))
        chess_set_tag(game, "Event", event);
    chess_set_tag(game, "StudyName", study);
    chess_set_tag(game, "ChapterName", chapter);
}
