/* What people may call themselves and their seats. */
#include "store/tables/names.h"

#include <string.h>

#include "base/error.h"
#include "server/accounts/internal.h"
#include "store/tables/reasons.h"

void accounts_reserve_name(accounts *self, const char *name)
{
    store_name_key(name, &self->reserved_keys);
    plb_buffer_put(&self->reserved_keys, '\0');
    if (self->reserved_keys.failed)
        os_out_of_memory();
}

static bool is_for_people(const accounts *self, const char *name, plb_error *error)
{
    char bytes[STORE_KEY_SIZE];
    plb_buffer key = plb_buffer_over(bytes, sizeof bytes);
    store_name_key(name, &key);
    bool reserved = store_is_computer_key(bytes);
    for (const char *each = NULL; store_next_text(&self->reserved_keys, &each);)
        reserved = reserved || strcmp(each, bytes) == 0;
    if (reserved)
        plb_error_set(error, PLB_ERR_STATE, 0, 0, reason_reserved_name, name);
    return !reserved;
}

refusal accounts_clean_name(const accounts *self, const char *text, char name[STORE_NAME_SIZE],
                            plb_error *error)
{
    if (store_clean_name(text, name, error) && is_for_people(self, name, error))
        return NO_REFUSAL;
    return error->code == PLB_ERR_STATE ? refusal_of(REFUSED_NOT_NOW, "name_taken", error->message)
                                        : refusal_of(REFUSED_MALFORMED, "bad_name", error->message);
}

bool accounts_clean_label(const accounts *self, const char *text, char label[STORE_NAME_SIZE],
                          plb_error *error)
{
    return store_clean_text(text, STORE_NAME_LENGTH, "a label", label, error) &&
           (!*label || is_for_people(self, label, error));
}
