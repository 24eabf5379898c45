/* What the files of analysis share. */
#ifndef PLB_SERVER_ANALYSIS_INTERNAL_H
#define PLB_SERVER_ANALYSIS_INTERNAL_H

#include "os/memory.h"
#include "server/analysis/analysis.h"
#include "server/analysis/tools.h"
#include "server/util/json.h"

struct analysis {
    core *core;
    const settings *settings;
    engines *engines;
    const plb_rules *const *variants;
    size_t questions, reviews; /* under way */
};

tool_question analysis_question(const analysis *self, plb_json body);

/* Whether the engine may look at `line` for `asker`. Of the line, it takes what leads to the
 * current node. */
void fair_play_check(analysis *self, const store_player *asker, const plb_game *line,
                     core_done *done, void *context);

#endif
