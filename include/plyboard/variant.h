/* Chess variants of your own: fairy pieces from a variant file, and further ways to win.
 * docs/commands/variant-files.md describes the file.
 * Its rules work wherever built-in rules do. */
#ifndef PLYBOARD_VARIANT_H
#define PLYBOARD_VARIANT_H

#include <plyboard/position.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Sharing rules ---- */

/* Made rules last until each holder has released them. You hold those that you make or keep, and
 * a game holds its own; a position or a setup does not. Any thread may call these two, and they
 * do nothing with built-in rules or NULL. plb_rules_keep() returns its argument. */
PLB_API const plb_rules *plb_rules_keep(const plb_rules *rules);
PLB_API void plb_rules_release(const plb_rules *rules);

/* ---- Variant files ---- */

/* The sections of a file in the format of Fairy-Stockfish's variants.ini. */
typedef struct plb_variant_file plb_variant_file;

/* Finds the sections, but judges none of them. The bytes may be UTF-8, UTF-16 or Windows-1252.
 *
 *   PLB_ERR_SYNTAX  no section, text before the first, a bad heading or a repeated name
 *   PLB_ERR_LIMIT   over 1 MiB or 1,024 sections
 */
PLB_API plb_status plb_variant_file_parse(plb_variant_file **file, const void *bytes, size_t count,
                                          plb_error *error);
PLB_API void plb_variant_file_free(plb_variant_file *file);

/* The sections' names in turn, from 0, which last as long as the file. NULL after the last. */
PLB_API const char *plb_variant_file_name(const plb_variant_file *file, size_t index);

/* Makes the rules of the section called `name`, in any letter case. NULL stands for a file's only
 * section. The rules may outlive the file; release them with plb_rules_release().
 *
 *   PLB_ERR_ARGUMENT  there is no such section
 *   PLB_ERR_SYNTAX    a key, value or Betza modifier is wrong or is not supported
 *   PLB_ERR_INVALID   the variant has no way to win, no valid start, or the name of a built-in one
 *   PLB_ERR_LIMIT     it has over 32 ancestors
 */
PLB_API plb_status plb_variant_file_rules(const plb_variant_file *file, const char *name,
                                          const plb_rules **rules, plb_error *error);

/* A variant file of one section that makes these rules again. NULL unless a file made them. */
PLB_API const char *plb_rules_definition(const plb_rules *rules);

/* How a fairy kind moves, in Betza notation. NULL for any other kind. */
PLB_API const char *plb_rules_kind_betza(const plb_rules *rules, plb_kind kind);

/* ---- Goals ---- */

typedef struct {
    size_t size;
    const char *name;    /* required; also the title */
    const char *summary; /* NULL: that of the base */

    /* Required: whether `color` has won. The game then ends as PLB_VARIANT_END, and is drawn if
     * both have. It is asked often, from any thread that uses the rules, and must always give the
     * same answer for a position. That position has the base's rules, and may be asked anything. */
    bool (*has_won)(const plb_position *position, plb_color color, void *user);
    void *user; /* must outlive the rules */
} plb_goal;

/* Makes rules that are `base` with one more way to win. They hold the base and copy the texts.
 * No material is insufficient under them. Release them with plb_rules_release().
 * PLB_ERR_ARGUMENT if a required field is missing, or a text is not UTF-8. */
PLB_API plb_status plb_rules_with_goal(const plb_rules **rules, const plb_rules *base,
                                       const plb_goal *goal, plb_error *error);

/* ---- Playing on any board ---- */

typedef struct {
    size_t size;

    /* Makes every pseudo-legal move legal: a king may be left attacked, no capture is forced, and
     * no rule of the variant ends the game. Castling keeps all its conditions. */
    bool ignore_check;
} plb_relaxed_options;

/* Makes rules that are `base`, under its name, but for which any setup of up to 128 pieces is a
 * valid position. On a board that `base` refuses, pieces move and are dropped as usual, checks and
 * pins count for a side that has exactly one king, and a king that is attacked can be taken.
 * The library's engine does not play by them. Release them with plb_rules_release().
 * PLB_ERR_ARGUMENT unless `base` is built in. */
PLB_API plb_status plb_rules_relaxed(const plb_rules **rules, const plb_rules *base,
                                     const plb_relaxed_options *options, plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
