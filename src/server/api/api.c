#include <stdlib.h>

#include "server/api/internal.h"

api *api_open(router *routes)
{
    router_add(routes, api_game_routes);
    router_add(routes, api_list_routes);
    router_add(routes, api_chat_routes);
    router_add(routes, api_moderation_routes);
    router_add(routes, api_referee_routes);
    router_add(routes, api_player_routes);
    router_add(routes, api_group_routes);
    router_add(routes, api_rating_routes);
    router_add(routes, api_host_routes);
    router_add(routes, api_managed_routes);
    router_add(routes, api_class_list_routes);
    router_add(routes, api_tournament_routes);
    router_add(routes, api_tournament_change_routes);
    router_add(routes, api_tournament_file_routes);
    router_add(routes, api_study_routes);
    router_add(routes, api_homework_routes);
    router_add(routes, api_lesson_routes);
    router_add(routes, api_stream_routes);
    router_add(routes, api_socket_routes);
    router_add(routes, api_about_routes);
    router_add(routes, api_pgn_routes);
    router_add(routes, api_analysis_routes);
    return os_alloc(sizeof(api));
}

void api_close(api *self)
{
    if (self)
        plb_buffer_free(&self->message.buffer);
    free(self);
}
