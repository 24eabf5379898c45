/* A game's tags. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/utf8.h"
#include "chess/game/game.h"

static bool make_tag(plb_tag *tag, const char *name, const char *value)
{
    size_t name_size = strlen(name) + 1;
    size_t value_size = strlen(value) + 1;
    tag->name = malloc(name_size + value_size);
    if (!tag->name)
        return false;
    memcpy(tag->name, name, name_size);
    tag->value = memcpy(tag->name + name_size, value, value_size);
    return true;
}

static bool append(plb_tags *tags, const char *name, const char *value)
{
    plb_tag *items =
        plb_array_reserve(tags->items, &tags->capacity, tags->count + 1, sizeof *items);
    if (!items)
        return false;
    tags->items = items;
    if (!make_tag(&items[tags->count], name, value))
        return false;
    tags->count++;
    return true;
}

static plb_tag *find(const plb_tags *tags, const char *name)
{
    for (size_t i = 0; i < tags->count; i++) {
        if (strcmp(tags->items[i].name, name) == 0)
            return &tags->items[i];
    }
    return NULL;
}

/* `name` may be a tag's own, so nothing is freed until all are compared. */
static void remove_all(plb_tags *tags, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < tags->count; i++) {
        plb_tag tag = tags->items[i];
        if (strcmp(tag.name, name) != 0) {
            tags->items[i] = tags->items[kept];
            tags->items[kept++] = tag;
        }
    }
    while (tags->count > kept)
        free(tags->items[--tags->count].name);
}

bool plb_tags_copy(plb_tags *copy, const plb_tags *tags)
{
    *copy = (plb_tags){ 0 };
    for (size_t i = 0; i < tags->count; i++) {
        if (!append(copy, tags->items[i].name, tags->items[i].value))
            return false;
    }
    return true;
}

void plb_tags_free(plb_tags *tags)
{
    for (size_t i = 0; i < tags->count; i++)
        free(tags->items[i].name);
    free(tags->items);
}

static bool is_name(const char *name)
{
    size_t length = strlen(name);
    for (size_t at = 0, size; at < length; at += size) {
        uint32_t c;
        size = plb_utf8_decode(name + at, length - at, &c);
        if (size == 0 || c == ' ' || c == '"' || c == '[' || c == ']' || plb_is_control(c))
            return false;
    }
    return length > 0;
}

static plb_status require_tag(const char *name, const char *value, plb_error *error)
{
    if (!is_name(name))
        return plb_fail(error, PLB_ERR_ARGUMENT, "\"%.40s\" cannot be a tag's name", name);
    return plb_game_require_text(value, name, error);
}

size_t plb_game_tag_count(const plb_game *game)
{
    return game->tags.count;
}

const char *plb_game_tag_name(const plb_game *game, size_t index)
{
    return index < game->tags.count ? game->tags.items[index].name : NULL;
}

const char *plb_game_tag_value(const plb_game *game, size_t index)
{
    return index < game->tags.count ? game->tags.items[index].value : NULL;
}

const char *plb_game_tag(const plb_game *game, const char *name)
{
    const plb_tag *tag = find(&game->tags, name);
    return tag ? tag->value : NULL;
}

plb_status plb_game_set_tag(plb_game *game, const char *name, const char *value, plb_error *error)
{
    plb_status status = require_tag(name, value, error);
    if (status != PLB_OK)
        return status;
    if (!value) {
        remove_all(&game->tags, name);
        return PLB_OK;
    }
    plb_tag *old = find(&game->tags, name);
    if (!old)
        return append(&game->tags, name, value) ? PLB_OK : plb_fail_memory(error);
    plb_tag tag;
    if (!make_tag(&tag, name, value))
        return plb_fail_memory(error);
    free(old->name);
    *old = tag;
    return PLB_OK;
}

plb_status plb_game_add_tag(plb_game *game, const char *name, const char *value, plb_error *error)
{
    if (!value)
        return plb_fail(error, PLB_ERR_ARGUMENT, "a new tag needs a value");
    plb_status status = require_tag(name, value, error);
    if (status == PLB_OK && !append(&game->tags, name, value))
        return plb_fail_memory(error);
    return status;
}
