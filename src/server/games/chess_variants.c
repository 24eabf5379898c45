#include "server/games/chess.h"

void chess_put_variants(const server *host, plb_json_writer *out)
{
    (void)host;
    plb_json_open_array(out, "variants");
    const plb_rules *rules = NULL;
    for (size_t i = 0; (rules = plb_rules_at(i)); i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "name", plb_rules_name(rules));
        plb_json_put_string(out, "title", plb_rules_title(rules));
        plb_json_put_string(out, "summary", plb_rules_summary(rules));
        plb_json_close(out);
    }
    plb_json_close(out);
}
