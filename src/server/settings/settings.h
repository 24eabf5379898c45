/* The switches that a host can set while the server runs. They are stored, and every node follows
 * them. */
#ifndef PLB_SERVER_SETTINGS_SETTINGS_H
#define PLB_SERVER_SETTINGS_SETTINGS_H

#include "server/core/core.h"

typedef struct settings settings;

typedef enum {
    SETTING_CHAT,
    SETTING_ANALYSIS,
    SETTING_SIGN_UPS,
    SETTING_RATINGS, /* whether players are shown them */
    SETTING_COUNT
} setting;

/* Stays on each node, and gets a message of kind 0 once a setting has changed there. */
#define SETTINGS_TOPIC "settings"

/* Call it before core_start(). `defaults` hold until a host sets them. */
settings *settings_open(core *owner, const bool defaults[SETTING_COUNT], plb_error *error);

/* Call it after core_stop(). Accepts NULL. */
void settings_close(settings *self);

/* As the API and the store know it, such as "sign_ups". */
const char *settings_name(setting which);

/* Any thread may ask. */
bool settings_is_on(const settings *self, setting which);

typedef struct {
    bool given[SETTING_COUNT], on[SETTING_COUNT];
} settings_change;

/* `actor` is the id of a host, for the log. This node follows the change before `done`. */
void settings_set(settings *self, const char *actor, const settings_change *change, core_done *done,
                  void *context);

#endif
