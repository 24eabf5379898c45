#include "store/tables/names.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "os/digest.h"
#include "os/system.h"
#include "store/tables/reasons.h"

static bool is_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000;
}

/* Joiners, fillers and selectors: some scripts and emoji need them, but alone they show nothing. */
static bool is_invisible(uint32_t c)
{
    return c == 0xAD || c == 0x34F || c == 0x115F || c == 0x1160 || c == 0x180E ||
           (c >= 0x200B && c <= 0x200F) || (c >= 0x2060 && c <= 0x2064) || c == 0x2800 ||
           c == 0x3164 || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF || c == 0xFFA0 ||
           (c >= 0xE0000 && c <= 0xE0FFF);
}

static bool is_dash(uint32_t c)
{
    return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
}

/* Reads a character and moves past it. A byte that is not UTF-8 reads as a control character. */
static uint32_t take(const char **text)
{
    uint32_t character = 0;
    size_t length = plb_utf8_decode(*text, strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : 0x7F;
}

bool store_clean_text(const char *text, size_t most, const char *what, char *tidy, plb_error *error)
{
    size_t count = 0;
    bool gap = false;
    for (*tidy = '\0'; *text;) {
        uint32_t character = take(&text);
        if (is_space(character) || character == 0xFEFF) {
            gap = gap || (count > 0 && is_space(character));
            continue;
        }
        if (plb_is_control(character)) {
            plb_error_set(error, PLB_ERR_SYNTAX, 0, 0, reason_control_characters, what);
            return false;
        }
        count += gap ? 2 : 1;
        if (count > most) {
            plb_error_set(error, PLB_ERR_LIMIT, 0, 0, reason_text_too_long, what, most);
            return false;
        }
        if (gap)
            *tidy++ = ' ';
        gap = false;
        tidy += plb_utf8_encode(character, tidy);
        *tidy = '\0';
    }
    return true;
}

void store_name_key(const char *name, plb_buffer *key)
{
    char bytes[STORE_NAME_SIZE + 8];
    plb_buffer visible = plb_buffer_over(bytes, sizeof bytes);
    for (bool gap = false; *name;) {
        const char *start = name;
        uint32_t character = take(&name);
        if (is_space(character)) {
            gap = visible.length > 0;
        } else if (!is_invisible(character)) {
            plb_buffer_append(&visible, " ", gap);
            plb_buffer_append(&visible, start, (size_t)(name - start));
            gap = false;
        }
    }
    os_fold_case(bytes, key);
}

static const char *skip(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

bool store_is_computer_key(const char *key)
{
    const char *rest = skip(key, "computer");
    if (!rest || !*rest)
        return rest != NULL;
    const char *number = skip(rest, " level ") ? skip(rest, " level ") : skip(rest, " ");
    return number && !number[strspn(number, "0123456789")];
}

bool store_clean_name(const char *text, char name[STORE_NAME_SIZE], plb_error *error)
{
    if (!store_clean_text(text, STORE_NAME_LENGTH, "a name", name, error))
        return false;
    char bytes[STORE_KEY_SIZE];
    plb_buffer key = plb_buffer_over(bytes, sizeof bytes);
    store_name_key(name, &key);
    if (key.length == 0)
        plb_error_set(error, PLB_ERR_SYNTAX, 0, 0, reason_empty_name);
    else if (strcmp(bytes, "ai") == 0 || strcmp(bytes, "open") == 0 || store_is_computer_key(bytes))
        plb_error_set(error, PLB_ERR_STATE, 0, 0, reason_reserved_name, name);
    else
        return true;
    return false;
}

static void draw(const char *alphabet, char *text, size_t size)
{
    for (size_t i = 0; i + 1 < size; i++)
        text[i] = alphabet[os_random_number() % strlen(alphabet)];
    text[size - 1] = '\0';
}

void store_random_id(char *id, size_t size)
{
    draw("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", id, size);
}

/* Without 0, 1, I, L and O, which are mistaken for each other, or vowels, which make words. */
static const char code_alphabet[] = "23456789BCDFGHJKMNPQRSTVWXYZ";

void store_random_code(char code[STORE_CODE_SIZE])
{
    draw(code_alphabet, code, STORE_CODE_SIZE);
    code[4] = '-';
}

void store_derive_code(const char *salt, const char *secret, char code[STORE_CODE_SIZE])
{
    struct sha256_ctx state;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&state);
    sha256_update(&state, strlen(salt) + 1, (const uint8_t *)salt);
    sha256_update(&state, strlen(secret), (const uint8_t *)secret);
    OS_FINISH_DIGEST(sha256_digest, &state, digest);
    for (size_t i = 0; i + 1 < STORE_CODE_SIZE; i++) {
        const uint8_t *bytes = &digest[3 * i];
        size_t number = (size_t)bytes[0] << 16 | (size_t)bytes[1] << 8 | bytes[2];
        code[i] = code_alphabet[number % (sizeof code_alphabet - 1)];
    }
    code[4] = '-';
    code[STORE_CODE_SIZE - 1] = '\0';
}

void store_random_token(char token[STORE_TOKEN_SIZE])
{
    memcpy(token, "plb_", sizeof "plb_");
    store_random_id(token + 4, STORE_TOKEN_SIZE - 4);
}

static void finish_hash(struct sha256_ctx *state, char hash[STORE_HASH_SIZE])
{
    uint8_t digest[SHA256_DIGEST_SIZE];
    OS_FINISH_DIGEST(sha256_digest, state, digest);
    base16_encode_update(hash, sizeof digest, digest);
    hash[STORE_HASH_SIZE - 1] = '\0';
}

void store_hash_token(const char *token, char hash[STORE_HASH_SIZE])
{
    struct sha256_ctx state;
    sha256_init(&state);
    sha256_update(&state, strlen(token), (const uint8_t *)token);
    finish_hash(&state, hash);
}

void store_hash_code(const char *code, char hash[STORE_HASH_SIZE])
{
    struct sha256_ctx state;
    sha256_init(&state);
    while (*code) {
        uint32_t character = take(&code);
        if (is_space(character) || is_dash(character) || is_invisible(character))
            continue;
        char bytes[4];
        size_t length = plb_utf8_encode(character, bytes);
        bytes[0] = plb_upper(bytes[0]);
        sha256_update(&state, length, (const uint8_t *)bytes);
    }
    finish_hash(&state, hash);
}
