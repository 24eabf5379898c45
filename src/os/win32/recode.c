#include "os/recode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "os/memory.h"
#include "os/win32/win32.h"

enum {
    UTF16LE = 1200,
    UTF16BE = 1201,
    ASCII = 20127,
    ISO_8859 = 28590, /* add the part's number */
    LONGEST_CHARACTER = 4
};

struct os_recoder {
    UINT code_page;
};

/* Windows knows encodings only by number. Gives 0 for a name that is not known. */
static UINT code_page_of(const char *encoding)
{
    static const struct {
        const char *name;
        UINT number;
        bool counted; /* a number follows the name, and is added */
    } names[] = {
        { "windows", 0, true },
        { "cp", 0, true },
        { "ibm", 0, true },
        { "iso8859", ISO_8859, true },
        { "latin1", 28591, false },
        { "latin2", 28592, false },
        { "latin9", 28605, false },
        { "ascii", ASCII, false },
        { "usascii", ASCII, false },
        { "koi8r", 20866, false },
        { "koi8u", 21866, false },
        { "macintosh", 10000, false },
        { "shiftjis", 932, false },
        { "sjis", 932, false },
        { "eucjp", 20932, false },
        { "gbk", 936, false },
        { "gb2312", 936, false },
        { "gb18030", 54936, false },
        { "big5", 950, false },
        { "euckr", 949, false },
        { "utf8", CP_UTF8, false },
        { "utf16le", UTF16LE, false },
        { "utf16be", UTF16BE, false },
    };
    char name[16] = "";
    for (size_t length = 0; *encoding && length < sizeof name - 1; encoding++) {
        if (*encoding != '-' && *encoding != '_')
            name[length++] = (char)tolower((unsigned char)*encoding);
    }
    for (size_t i = 0; !*encoding && i < PLB_COUNT(names); i++) {
        size_t length = strlen(names[i].name);
        if (strncmp(name, names[i].name, length) != 0)
            continue;
        size_t digits = names[i].counted ? strspn(name + length, "0123456789") : 0;
        if (!name[length + digits] && digits <= 5)
            return names[i].number + (UINT)strtoul(name + length, NULL, 10);
    }
    return 0;
}

static bool is_utf16(UINT code_page)
{
    return code_page == UTF16LE || code_page == UTF16BE;
}

os_recoder *os_recoder_open(const char *encoding)
{
    UINT code_page = code_page_of(encoding);
    if (!is_utf16(code_page) && !IsValidCodePage(code_page))
        return NULL;
    return os_copy(&(os_recoder){ code_page }, sizeof(os_recoder));
}

void os_recoder_close(os_recoder *recoder)
{
    free(recoder);
}

/* Gives the number of UTF-16 units, or 0 unless the bytes are whole characters. */
static int widen(UINT code_page, const unsigned char *bytes, int count, wchar_t units[2])
{
    if (code_page == ASCII && bytes[0] > 0x7F)
        return 0; /* Windows would drop the top bit */
    if (!is_utf16(code_page))
        return MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, (const char *)bytes, count,
                                   units, 2);
    int low = code_page == UTF16BE;
    for (int i = 0; i < count / 2; i++)
        units[i] = (wchar_t)(bytes[2 * i + low] | bytes[2 * i + !low] << 8);
    return count % 2 ? 0 : count / 2;
}

/* Appends the first character, and gives its length in `bytes`, or 0. Windows does not say where a
 * longer text is faulty or cut short. */
static size_t put_character(UINT code_page, const char *bytes, size_t count, plb_buffer *out)
{
    for (int length = 1; length <= LONGEST_CHARACTER && (size_t)length <= count; length++) {
        wchar_t units[2];
        char text[8];
        int wide = widen(code_page, (const unsigned char *)bytes, length, units);
        int size = wide ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, wide, text,
                                              sizeof text, NULL, NULL)
                        : 0;
        if (size > 0) {
            plb_buffer_append(out, text, (size_t)size);
            return (size_t)length;
        }
    }
    return 0;
}

bool os_recode(os_recoder *recoder, const char *bytes, size_t count, bool last, size_t *used,
               plb_buffer *out)
{
    *used = 0;
    for (size_t length;
         (length = put_character(recoder->code_page, bytes + *used, count - *used, out));)
        *used += length;
    if (out->failed)
        os_out_of_memory();
    return *used == count || (!last && count - *used < LONGEST_CHARACTER);
}
