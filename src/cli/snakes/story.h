/* Telling a game in words. */
#ifndef PLB_CLI_SNAKES_STORY_H
#define PLB_CLI_SNAKES_STORY_H

#include <plyboard/snakes.h>

#include "base/buffer.h"

/* "Red", "Blue", "Green" and "Yellow". Their initials are the tokens. */
extern const char *const CLI_SNAKES_COLOURS[PLB_SNAKES_MAX_PLAYERS];

typedef struct {
    const char *const *names; /* by seat */
    plb_buffer text;
} cli_snakes_story;

/* A listener whose `user` is a story. It adds a line for each roll. */
void cli_snakes_tell(const plb_snakes_game *game, const plb_snakes_event *event, void *user);

/* Prints what has been told, and forgets it. */
void cli_snakes_print_story(cli_snakes_story *story);

#endif
