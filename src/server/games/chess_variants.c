#include "server/games/chess.h"

static void put_variant(const plb_rules *rules, plb_json_writer *out)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "name", plb_rules_name(rules));
    plb_json_put_string(out, "title", plb_rules_title(rules));
    plb_json_put_string(out, "summary", plb_rules_summary(rules));
    plb_json_close(out);
}

void chess_put_variants(const server *host, plb_json_writer *out)
{
    plb_json_open_array(out, "variants");
    for (size_t i = 0; plb_rules_at(i); i++)
        put_variant(plb_rules_at(i), out);
    for (const plb_rules *const *rules = host->options.variants; rules && *rules; rules++)
        put_variant(*rules, out);
    plb_json_close(out);
}
