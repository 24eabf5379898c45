/* What a route can reach. server.c fills it in. */
#ifndef PLB_SERVER_ROUTES_APP_H
#define PLB_SERVER_ROUTES_APP_H

#include "server/admin/admin.h"
#include "server/analysis/analysis.h"
#include "server/chat/chat.h"
#include "server/computer/computer.h"
#include "server/exports/exports.h"
#include "server/homework/homework.h"
#include "server/http/http.h"
#include "server/lessons/lessons.h"
#include "server/lobby/lobby.h"
#include "server/ratings/ratings.h"
#include "server/settings/settings.h"
#include "server/studies/studies.h"
#include "server/tournaments/tournaments.h"
#include "server/util/json.h"
#include "server/util/link.h"

typedef struct app {
    core *core;
    settings *settings;
    accounts *accounts;
    admin *admin;
    engines *engines;
    play *play;
    lobby *lobby;
    chat *chat;
    computer *computer;
    analysis *analysis;
    ratings *ratings;
    studies *studies;
    homework *homework;
    tournaments *tournaments;
    lessons *lessons;
    exports *exports;

    http *http;
    struct router *router;
    struct rates *rates;
    struct scheduler *scheduler; /* NULL if rates are not limited */
    struct api *api;
    struct lichess *lichess;

    const plb_rules *const *variants; /* of chess, beside the built-in ones */
    bool rate_limit;
    char url[SITE_URL_SIZE]; /* as seen from other devices: the start of every invitation */
    plb_json_writer reply;   /* scratch, for the answer being written */
} app;

#endif
