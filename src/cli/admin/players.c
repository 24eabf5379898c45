/* plyboard admin list, code, rename, role, block, unblock and erase */
#include <string.h>
#include <time.h>

#include "cli/admin/database.h"
#include "os/system.h"

/* A command's one operation. */
typedef struct {
    const cli_args *args;
    cli_modules modules;
    int status;
} operation;

/* On false, the status says why. */
static bool begin(operation *self, const cli_args *args, int operands)
{
    *self = (operation){ .args = args, .status = CLI_DONE };
    if (operands > 0 && args->operand_count != operands)
        self->status = cli_usage(args, "expected %s; put a name with spaces in quotes",
                                 args->command->operands);
    else if (!cli_modules_open(&self->modules, args, STORE_TOOL))
        self->status = CLI_FAULTY;
    return self->status == CLI_DONE;
}

static int end(operation *self)
{
    cli_modules_close(&self->modules);
    return self->status;
}

/* Reports a refusal, if there is one. */
static bool succeeded(operation *self, refusal refused)
{
    if (refused.kind == REFUSED_NOT_FOUND)
        self->status = cli_fail("no player has the name or id \"%s\"; see 'plyboard admin list'",
                                self->args->operands[0]);
    else if (refused.kind)
        self->status = cli_fail("%s", refused.message);
    return !refused.kind;
}

/* ---- Listing ---- */

static const char *status_of(const store_player *player)
{
    if (player->blocked)
        return "blocked";
    return player->role != ROLE_PLAYER ? accounts_role_name(player->role)
           : player->bot               ? "bot"
                                       : "";
}

static int status_width(const store_players *players)
{
    size_t width = strlen("blocked");
    for (size_t i = 0; i < players->count; i++) {
        size_t length = strlen(status_of(&players->items[i]));
        width = length > width ? length : width;
    }
    return (int)width;
}

static void print_row(const store_player *player, int width)
{
    char day[16] = "";
    struct tm created = os_local_time(player->created_at);
    strftime(day, sizeof day, "%Y-%m-%d", &created);
    printf("%s  %s  %-*s  %s\n", player->id, day, width, status_of(player), player->name);
}

static int print_json_row(const store_player *player)
{
    plb_json_writer row = cli_json_line();
    plb_json_put_string(&row, "id", player->id);
    plb_json_put_string(&row, "name", player->name);
    plb_json_put_string(&row, "role", accounts_role_name(player->role));
    plb_json_put_bool(&row, "bot", player->bot);
    plb_json_put_bool(&row, "blocked", player->blocked);
    plb_json_put_integer(&row, "created_at", player->created_at);
    return cli_print_json(&row);
}

static void print_players(void *context, refusal refused, const store_players *players)
{
    operation *self = context;
    bool json = cli_flag(self->args, "json");
    if (!succeeded(self, refused))
        return;
    int width = status_width(players);
    if (!json && players->count)
        printf("ID            JOINED      %-*s  NAME\n", width, "STATUS");
    else if (!json)
        puts("There are no players yet.");
    for (size_t i = 0; self->status == CLI_DONE && i < players->count; i++) {
        if (json)
            self->status = print_json_row(&players->items[i]);
        else
            print_row(&players->items[i], width);
    }
}

static int list_players(const cli_args *args)
{
    operation self;
    if (begin(&self, args, 0))
        accounts_list(self.modules.accounts, &accounts_host, print_players, &self);
    return end(&self);
}

/* ---- Changing ---- */

int cli_print_code_json(const store_player *player, const char *code)
{
    plb_json_writer line = cli_json_line();
    plb_json_put_string(&line, "id", player->id);
    plb_json_put_string(&line, "name", player->name);
    plb_json_put_string(&line, "code", code);
    return cli_print_json(&line);
}

static void print_code(void *context, refusal refused, const credentials *given)
{
    operation *self = context;
    if (!succeeded(self, refused))
        return;
    if (cli_flag(self->args, "json"))
        self->status = cli_print_code_json(&given->player, given->code);
    else
        printf("%s  %s\n", given->code, given->player.name);
}

static int code(const cli_args *args)
{
    operation self;
    if (begin(&self, args, 1))
        accounts_renew_code(self.modules.accounts, &accounts_host, args->operands[0],
                            cli_flag(args, "sign-out"), print_code, &self);
    return end(&self);
}

static int change(const cli_args *args, int operands, player_change wanted,
                  accounts_change_done *print)
{
    operation self;
    if (begin(&self, args, operands))
        accounts_change_player(self.modules.accounts, &accounts_host, args->operands[0], &wanted,
                               print, &self);
    return end(&self);
}

static void print_renamed(void *context, refusal refused, const store_player *before,
                          const store_player *after)
{
    if (succeeded(context, refused))
        printf("%s is now %s.\n", before->name, after->name);
}

static int rename_player(const cli_args *args)
{
    const char *name = args->operand_count == 2 ? args->operands[1] : NULL;
    return change(args, 2, (player_change){ .name = name }, print_renamed);
}

static void print_role(void *context, refusal refused, const store_player *before,
                       const store_player *after)
{
    if (succeeded(context, refused))
        printf("%s is %s %s.\n", before->name, after->role == ROLE_ORGANISER ? "an" : "a",
               accounts_role_name(after->role));
}

static int set_role(const cli_args *args)
{
    player_change wanted = { .sets_role = true };
    if (args->operand_count == 2 && !accounts_parse_role(args->operands[1], &wanted.role))
        return cli_usage(args, "the role must be host, organiser or player");
    return change(args, 2, wanted, print_role);
}

static void print_blocked(void *context, refusal refused, const store_player *before,
                          const store_player *after)
{
    if (succeeded(context, refused))
        printf("%s is %s.\n", before->name, after->blocked ? "blocked" : "not blocked");
}

static int block_or_unblock(const cli_args *args)
{
    bool blocked = strcmp(args->command->name, "admin block") == 0;
    return change(args, 1, (player_change){ .sets_blocked = true, .blocked = blocked },
                  print_blocked);
}

static void print_erased(void *context, refusal refused, const store_player *before)
{
    if (succeeded(context, refused))
        printf("%s is erased. Their games stay, without a name.\n", before->name);
}

static int erase(const cli_args *args)
{
    if (args->operand_count == 1 && !cli_flag(args, "yes"))
        return cli_usage(args, "erasing a player cannot be undone; add --yes to go ahead");
    operation self;
    if (begin(&self, args, 1))
        accounts_erase(self.modules.accounts, &accounts_host, args->operands[0], print_erased,
                       &self);
    return end(&self);
}

#define WHO "PLAYER is a name or an id."

static const cli_option only_db[] = { CLI_DB_OPTION, { 0 } };
static const cli_option list_options[] = {
    CLI_DB_OPTION,
    { "json", NULL, "print a line of JSON for each" },
    { 0 },
};
static const cli_option code_options[] = {
    CLI_DB_OPTION,
    { "sign-out", NULL, "also sign the player out of every device" },
    { "json", NULL, "print JSON" },
    { 0 },
};
static const cli_option erase_options[] = {
    CLI_DB_OPTION,
    { "yes", NULL, "go ahead, though it cannot be undone" },
    { 0 },
};

const cli_command cli_admin_list = {
    .name = "admin list",
    .summary = "List the server's players",
    .options = list_options,
    .from_environment = true,
    .run = list_players,
};

const cli_command cli_admin_code = {
    .name = "admin code",
    .operands = "PLAYER",
    .summary = "Give a player a new sign-in code",
    .details = WHO " The old code stops working.",
    .options = code_options,
    .from_environment = true,
    .run = code,
};

const cli_command cli_admin_rename = {
    .name = "admin rename",
    .operands = "PLAYER NEW-NAME",
    .summary = "Change a player's name",
    .details = WHO,
    .options = only_db,
    .from_environment = true,
    .run = rename_player,
};

const cli_command cli_admin_role = {
    .name = "admin role",
    .operands = "PLAYER ROLE",
    .summary = "Make a player a host, an organiser or just a player",
    .details = WHO " ROLE is host, organiser or player.",
    .options = only_db,
    .from_environment = true,
    .run = set_role,
};

const cli_command cli_admin_block = {
    .name = "admin block",
    .operands = "PLAYER",
    .summary = "Keep a player out",
    .details = WHO " Nothing of theirs is removed.",
    .options = only_db,
    .from_environment = true,
    .run = block_or_unblock,
};

const cli_command cli_admin_unblock = {
    .name = "admin unblock",
    .operands = "PLAYER",
    .summary = "Let a blocked player back in",
    .details = WHO,
    .options = only_db,
    .from_environment = true,
    .run = block_or_unblock,
};

const cli_command cli_admin_erase = {
    .name = "admin erase",
    .operands = "PLAYER",
    .summary = "Remove a player's name, sign-ins and chat for good",
    .details = WHO " Their games stay, without a name.",
    .options = erase_options,
    .from_environment = true,
    .run = erase,
};
