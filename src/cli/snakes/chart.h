/* The distribution of a player's turns: as bars in the terminal, as SVG, and as CSV. */
#ifndef PLB_CLI_SNAKES_CHART_H
#define PLB_CLI_SNAKES_CHART_H

#include <plyboard/snakes.h>
#include <stdio.h>

#include "base/buffer.h"

void cli_snakes_chart(FILE *out, const plb_snakes_odds *odds);
void cli_snakes_chart_svg(plb_buffer *out, const plb_snakes_odds *odds);
void cli_snakes_csv(plb_buffer *out, const plb_snakes_odds *odds);

#endif
