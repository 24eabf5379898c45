/* What the files of the ratings share. */
#ifndef PLB_SERVER_RATINGS_INTERNAL_H
#define PLB_SERVER_RATINGS_INTERNAL_H

#include "server/ratings/book.h"

enum {
    RESULTS_AT_ONCE = 500 /* to read, or to rate: about a millisecond of the loop's time */
};

struct ratings {
    store_job job;
    core *core;
    accounts *accounts;
    settings *settings;

    book book;
    store_rated_result latest; /* by revision, of those in the book */
    bool is_loaded;

    /* A pass reads what is new, and rates it. It serves those who waited before it began. */
    core_timer *first_pass, *poll, *next_step;
    subscription to_core;
    bool busy, woken, is_rating;
    bool may_await_outbox, awaits_outbox;
    list waiting, served;

    store_rated_result rows[RESULTS_AT_ONCE];
    size_t row_count;
    bool has_lost_results; /* the store no longer has all that the book has */
};

/* The name of the rating for a stored game of chess; "" for any other game. */
void ratings_variant_of(const store_game *info, char variant[STORE_VARIANT_SIZE]);

/* For the outbox. */
void ratings_take_game(void *context, store *db, int64_t number);

#endif
