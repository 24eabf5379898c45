/* The start by a double click, for someone who has never used a terminal. It serves the local
 * network, and opens the host's page. Options come from the environment, as for `plyboard serve`.
 */
#include <stdlib.h>
#include <string.h>

#include "cli/admin/database.h"
#include "cli/prompt.h"
#include "cli/server/serve.h"
#include "os/launch.h"

enum {
    USUAL_PORT = 8080,
    LAST_PORT = 8089
};

static void open_host_page(void *running, refusal refused, const char *secret)
{
    cli_print_host_link(running, refused, secret);
    char url[SITE_URL_SIZE + 64];
    snprintf(url, sizeof url, "%s/host%s%s", server_local_url(running), secret ? "#claim=" : "",
             secret ? secret : "");
    os_open_browser(url);
}

static void explain_joining(server *running, const server_options *options)
{
    const char *elsewhere = server_app(running)->url;
    if (strcmp(elsewhere, server_local_url(running)) != 0)
        printf("To join from a phone, a tablet or another computer, connect it to the same\n"
               "Wi-Fi or network as this one, and open this address in its browser:\n"
               "    %s\n\n"
               "The first time, Windows asks whether to let Plyboard through its firewall.\n"
               "Choose Allow, or other devices cannot join. If it offers private and public\n"
               "networks, tick both, as it counts most Wi-Fi as public.\n\n",
               elsewhere);
    else if (options->http.last_port)
        printf("This computer is on no network, so other devices cannot join. For that, connect\n"
               "to Wi-Fi, close this window, start Plyboard again, and choose Allow when the\n"
               "Windows firewall asks.\n\n");
    if (options->http.last_port && http_port(server_app(running)->http) != USUAL_PORT)
        printf("Port %d is taken, so the addresses have another number than usual.\n"
               "Players may have to sign in again, with their codes.\n\n",
               USUAL_PORT);
}

static void started(server *running, const server_options *options)
{
    char place[STORE_DESCRIPTION_SIZE];
    store_describe(options->location, place, sizeof place);
    printf("Plyboard is running. Keep this window open while people play.\n\n"
           "Your browser will open in a moment. If it does not, open this address:\n    %s\n\n",
           server_local_url(running));
    explain_joining(running, options);
    printf("To stop, close this window. Every move is saved as it is played, in\n    %s\n", place);
    fflush(stdout);
    accounts_make_host_link(server_app(running)->accounts, open_host_page, running);
}

static int serve(const cli_args *args)
{
    char *location = cli_database_location(args);
    if (!location)
        return CLI_FAULTY;
    bool taken = store_is_taken(location, NULL);
    free(location);
    if (taken) {
        puts("Plyboard is running already, in another window. That window shows its address.");
        return CLI_FAULTY;
    }
    char listen[32];
    snprintf(listen, sizeof listen, "0.0.0.0:%d", USUAL_PORT);
    return cli_serve_as(args, &(cli_serving){ listen, LAST_PORT, started });
}

/* After a failure, the window stays until it has been read. */
static int run(const cli_args *args)
{
    (void)args;
    os_occupy_window("Plyboard");
    cli_command command = cli_serve;
    command.run = serve;
    static char name[] = "serve";
    int status = cli_run(&command, 1, (char *[]){ name, NULL });
    char line[CLI_LINE_SIZE];
    if (status != CLI_DONE)
        cli_prompt("\nPress Enter to close this window.", INT64_MAX, line);
    return status;
}

const cli_command cli_double_click = { .name = "serve",
                                       .options = (const cli_option[]){ { 0 } },
                                       .run = run };
