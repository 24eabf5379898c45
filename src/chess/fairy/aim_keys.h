/* The keys of a variant file that give it aims (aims.h), or make stalemate decisive. */
#ifndef PLB_CHESS_FAIRY_AIM_KEYS_H
#define PLB_CHESS_FAIRY_AIM_KEYS_H

#include "chess/fairy/definition.h"

/* In the order in which they take effect. */
typedef enum {
    OLD_WHITE_REGION,
    OLD_BLACK_REGION,
    FLAG_REGION,
    WHITE_REGION,
    BLACK_REGION,
    FLAG_PIECE,
    WHITE_FLAG_PIECE,
    BLACK_FLAG_PIECE,
    EXTINCTION_VALUE,
    EXTINCTION_PIECES,
    STALEMATE_VALUE,
    AIM_KEYS
} plb_aim_key;

extern const char *const plb_aim_keys[AIM_KEYS];

/* The section's pieces must have been read. */
plb_status plb_aim_key_read(plb_definition *definition, plb_aim_key key, const plb_ini_entry *entry,
                            plb_error *error);

/* Once all sections are read: refuses aims that name a piece which has since been removed. */
plb_status plb_aim_keys_check(const plb_definition *definition, plb_error *error);

/* Writes those that say anything. */
void plb_aim_keys_write(const plb_definition *definition, plb_buffer *out);

#endif
