/* The text that names an external engine: PROGRAM [ARGUMENT...] [,OPTION=VALUE...] */
#ifndef PLB_UCI_SPEC_H
#define PLB_UCI_SPEC_H

#include <plyboard/base.h>

enum {
    UCI_MOST_WORDS = 32,
    UCI_MOST_OPTIONS = 32,
    UCI_SPEC_SIZE = 4096
};

/* The pointers lead into `text`, so a spec cannot be copied. */
typedef struct {
    char *words[UCI_MOST_WORDS + 1]; /* ends with NULL */
    struct {
        const char *name;
        const char *value;
    } options[UCI_MOST_OPTIONS];
    size_t option_count;
    char text[UCI_SPEC_SIZE];
} uci_spec;

/* Quotes of either kind keep spaces and commas. No other character is special. */
plb_status uci_spec_read(uci_spec *spec, const char *text, plb_error *error);

#endif
