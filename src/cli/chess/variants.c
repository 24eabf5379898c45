#include "cli/chess/variants.h"

#include <string.h>

#include "base/utf8.h"
#include "cli/text_file.h"
#include "os/memory.h"

enum {
    LARGEST_FILE = 1 << 20,
    MOST_VARIANTS = 1024,
    BEGINNERS_GAMES = 2
};

/* The beginners' games. They are not built in, so that a file may still use their names. */
static const char beginners_file[] = "[pawnRace]\n"
                                     "pawn = p\n"
                                     "queen = q\n"
                                     "startFen = 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1\n"
                                     "promotionPieceTypes = q\n"
                                     "flagPiece = q\n"
                                     "flagRegionWhite = *8\n"
                                     "flagRegionBlack = *1\n"
                                     "extinctionValue = loss\n"
                                     "extinctionPieceTypes = *\n"
                                     "stalemateValue = loss\n"
                                     "[queenAgainstPawns:pawnRace]\n"
                                     "startFen = 3q4/8/8/8/8/8/PPPPPPPP/8 w - - 0 1\n"
                                     "flagRegionBlack = -\n";

static const plb_rules *loaded[MOST_VARIANTS + BEGINNERS_GAMES + 1];

/* Adds those whose names are still free. */
static void load_beginners_games(void)
{
    plb_variant_file *file = NULL;
    if (plb_variant_file_parse(&file, beginners_file, sizeof beginners_file - 1, NULL) != PLB_OK)
        os_out_of_memory();
    const plb_rules **end = loaded;
    while (*end)
        end++;
    for (size_t i = 0; i < BEGINNERS_GAMES; i++) {
        const char *name = plb_variant_file_name(file, i);
        if (!cli_find_file_variant(name, NULL) &&
            plb_variant_file_rules(file, name, end++, NULL) != PLB_OK)
            os_out_of_memory();
    }
    plb_variant_file_free(file);
}

static int read_file(const cli_args *args, const char *path, bool json, plb_variant_file **file)
{
    plb_buffer text = { 0 };
    plb_error error;
    int status = cli_read_text(args, path, LARGEST_FILE, "a variant file has at most 1 MiB", &text);
    if (status == CLI_DONE &&
        plb_variant_file_parse(file, plb_buffer_text(&text), text.length, &error) != PLB_OK)
        status = cli_refuse(path, &error, json);
    plb_buffer_free(&text);
    return status;
}

int cli_chosen_rules(const cli_args *args, const plb_rules **rules)
{
    const char *name = cli_value(args, "variant");
    const char *path = cli_value(args, "variant-file");
    plb_error error;
    *rules = NULL;
    if (name && plb_rules_named(rules, name, &error) != PLB_OK && !path) {
        load_beginners_games();
        *rules = cli_find_file_variant(name, NULL);
        return *rules ? CLI_DONE : cli_usage(args, "%s, or give a --variant-file", error.message);
    }
    if (!path)
        return CLI_DONE;

    bool json = cli_flag(args, "json");
    plb_variant_file *file = NULL;
    int status = read_file(args, path, json, &file);
    if (status != CLI_DONE)
        return status;
    if (plb_variant_file_rules(file, name, &loaded[0], &error) == PLB_OK)
        *rules = loaded[0];
    else if (error.code != PLB_ERR_ARGUMENT)
        status = cli_refuse(path, &error, json);
    else if (!*rules)
        status = cli_usage(args, "--variant: %s", error.message);
    plb_variant_file_free(file);
    return status;
}

int cli_given_variants(const cli_args *args, const plb_rules *const **variants)
{
    const char *path = cli_value(args, "variant-file");
    bool json = cli_flag(args, "json");
    *variants = loaded;
    plb_variant_file *file = NULL;
    int status = path ? read_file(args, path, json, &file) : CLI_DONE;
    for (size_t i = 0; file && status == CLI_DONE && i < MOST_VARIANTS; i++) {
        const char *name = plb_variant_file_name(file, i);
        plb_error error;
        if (name && plb_variant_file_rules(file, name, &loaded[i], &error) != PLB_OK)
            status = cli_refuse(path, &error, json);
    }
    plb_variant_file_free(file);
    load_beginners_games();
    return status;
}

const plb_rules *cli_find_file_variant(const char *name, void *unused)
{
    (void)unused;
    for (const plb_rules *const *rules = loaded; *rules; rules++) {
        if (plb_is_word(name, strlen(name), plb_rules_name(*rules)))
            return *rules;
    }
    return NULL;
}
