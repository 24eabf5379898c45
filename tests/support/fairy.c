#include "support/fairy.h"

#include <inttypes.h>

plb_status test_make_rules(const char *text, size_t length, const char *name,
                           const plb_rules **rules, plb_error *error)
{
    plb_variant_file *file = NULL;
    *rules = NULL;
    plb_status status = plb_variant_file_parse(&file, text, length, error);
    if (status == PLB_OK)
        status = plb_variant_file_rules(file, name, rules, error);
    plb_variant_file_free(file);
    return status;
}

const plb_rules *test_rules_of(const char *text, const char *name)
{
    const plb_rules *rules = NULL;
    plb_error error;
    if (test_make_rules(text, strlen(text), name, &rules, &error) != PLB_OK)
        fail_msg("%" PRIu64 ": %s", error.line, error.message);
    return rules;
}

const plb_rules *test_sample_rules(const char *name)
{
    char *text = test_read_file("tests/chess/fairy/variants.ini", NULL);
    const plb_rules *rules = test_rules_of(text, name);
    free(text);
    return rules;
}
