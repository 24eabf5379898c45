/* A computer's seat, as clients ask for it and see it. It is stored as a level. A host's engine is
 * the top level with the engine's name as its label, so the game can go on without that engine. */
#include <stdio.h>

#include "base/error.h"
#include "server/computer/brain.h"
#include "server/computer/computer.h"

plb_status computer_plan_seat(const server *host, const char *kind, plb_json options,
                              plb_json wanted, svc_seat_plan *seat, plb_error *error)
{
    const computer_brain *brain = computer_brain_for(kind);
    if (!brain)
        return plb_fail(error, PLB_ERR_ARGUMENT, "the computer does not play \"%.40s\"", kind);
    int64_t level = brain->usual_level;
    if (plb_json_type_of(wanted) == PLB_JSON_STRING && brain->find_engine) {
        level = brain->levels;
        seat->label = brain->find_engine(host, wanted, options, error);
        if (!seat->label)
            return error->code;
    } else if (!plb_json_is_true(wanted) && !plb_json_integer(wanted, 1, brain->levels, &level)) {
        if (brain->levels == 1)
            return plb_fail(error, PLB_ERR_ARGUMENT, "in %s, \"computer\" must be true", kind);
        return plb_fail(error, PLB_ERR_ARGUMENT,
                        "\"computer\" must be true, a level from 1 to %d, or an engine's name",
                        brain->levels);
    }
    seat->computer = (int)level;
    return PLB_OK;
}

static bool has_levels(const store_game *info)
{
    const computer_brain *brain = computer_brain_for(info->kind);
    return brain && brain->levels > 1;
}

void computer_name(const store_game *info, int seat, char name[COMPUTER_NAME_SIZE])
{
    const store_seat *held = &info->seats[seat];
    int computers = 0;
    int place = 0;
    for (int i = 0; i < info->seat_count; i++) {
        computers += info->seats[i].computer > 0;
        place = i == seat ? computers : place;
    }
    if (*held->label)
        snprintf(name, COMPUTER_NAME_SIZE, "%s", held->label);
    else if (has_levels(info))
        snprintf(name, COMPUTER_NAME_SIZE, "Computer level %d", held->computer);
    else if (computers > 1)
        snprintf(name, COMPUTER_NAME_SIZE, "Computer %d", place);
    else
        snprintf(name, COMPUTER_NAME_SIZE, "Computer");
}

void computer_put_choice(plb_json_writer *out, const store_game *info, int seat)
{
    const store_seat *held = &info->seats[seat];
    if (*held->label)
        plb_json_put_string(out, "computer", held->label);
    else if (has_levels(info))
        plb_json_put_integer(out, "computer", held->computer);
    else
        plb_json_put_bool(out, "computer", true);
}
