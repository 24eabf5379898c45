/* This needs no libpq, so that every build agrees on which names are files. */
#include <string.h>

#include "store/postgres/postgres.h"

static const char SPACES[] = " \t\r\n";

/* Those of libpq 15. */
static const char KEYWORDS[] =
    "application_name channel_binding client_encoding connect_timeout dbname "
    "fallback_application_name gssencmode gsslib host hostaddr keepalives keepalives_count "
    "keepalives_idle keepalives_interval krbsrvname options passfile password port replication "
    "requirepeer service ssl_max_protocol_version ssl_min_protocol_version sslcert sslcompression "
    "sslcrl sslcrldir sslkey sslmode sslpassword sslrootcert sslsni target_session_attrs "
    "tcp_user_timeout user ";

static bool starts_with_setting(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    if (text[length + strspn(text + length, SPACES)] != '=')
        return false;
    for (const char *keyword = KEYWORDS; *keyword; keyword = strchr(keyword, ' ') + 1) {
        if (strncmp(keyword, text, length) == 0 && keyword[length] == ' ')
            return true;
    }
    return false;
}

/* One known setting is enough, so that a string with a mistake in it is not taken for a file. */
bool postgres_is_keyword_string(const char *text)
{
    if (strncmp(text, "./", 2) == 0 || *text == '/')
        return false;
    bool found = strstr(text, "password=") != NULL;
    for (; !found && *(text += strspn(text, SPACES)); text += strcspn(text, SPACES))
        found = starts_with_setting(text);
    return found;
}
