/* A static glibc cannot convert encodings, as it loads each from a file, so the static program has
 * musl's iconv.c. This takes the place of musl's header, and gives it UTF-8 without a locale. */
#include <locale.h>
#include <unistr.h>
#include <wchar.h>

#define CURRENT_LOCALE ((locale_t){ 0 })
#define UTF8_LOCALE 0
#define mbrtowc(character, bytes, count, state) read_utf8(character, bytes, count)
#define wctomb(bytes, character) u8_uctomb((uint8_t *)(bytes), character, 4)

static inline size_t read_utf8(wchar_t *character, const char *bytes, size_t count)
{
    return (size_t)u8_mbtoucr((ucs4_t *)character, (const uint8_t *)bytes, count);
}
