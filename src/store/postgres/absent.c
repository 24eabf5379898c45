/* Takes the driver's place in a build with PLYBOARD_POSTGRES off. */
#include <stdlib.h>

#include "base/error.h"
#include "store/postgres/feed.h"
#include "store/postgres/postgres.h"
#include "store/postgres/standby.h"

store *postgres_open(const char *url, store_role role, plb_error *error)
{
    (void)url, (void)role;
    plb_error_set(error, PLB_ERR_ARGUMENT, 0, 0,
                  "this build of plyboard has no PostgreSQL support, so it takes no postgresql://"
                  " URL or keyword=value string; give a file, such as ./games.db");
    return NULL;
}

void postgres_describe(const char *url, plb_buffer *out)
{
    (void)url;
    plb_buffer_puts(out, "the PostgreSQL database");
}

void store_feed_close(store_feed *feed)
{
    (void)feed;
}

/* The rest are called only after postgres_open() has succeeded. */

store_feed *store_feed_open(const char *url, int64_t node, plb_error *error)
{
    (void)url, (void)node, (void)error;
    abort();
}

os_socket store_feed_descriptor(const store_feed *feed)
{
    (void)feed;
    abort();
}

size_t store_feed_take(store_feed *feed, store_message *changes, size_t capacity)
{
    (void)feed, (void)changes, (void)capacity;
    abort();
}

int64_t store_feed_time(store_feed *feed)
{
    (void)feed;
    abort();
}

void store_feed_note_answer(store_feed *feed)
{
    (void)feed;
    abort();
}

void store_feed_look(store_feed *feed, store_feed_state *state)
{
    (void)feed, (void)state;
    abort();
}

int64_t store_log_position(store *primary)
{
    (void)primary;
    abort();
}

bool store_await_standby(store *standby, int64_t position, const int64_t events[2])
{
    (void)standby, (void)position, (void)events;
    abort();
}
