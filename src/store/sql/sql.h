/* What a database driver provides, and how the operations call it.
 *
 * Statements are constants, so that a driver can prepare each once and know it by its address.
 * They are in the SQL that SQLite and PostgreSQL share, with parameters $1, $2 and so on, and
 * whole numbers for truth. A driver with row locks obeys SQL_FOR_UPDATE. */
#ifndef PLB_STORE_SQL_SQL_H
#define PLB_STORE_SQL_SQL_H

#include "store/sql/connection.h"

#define SQL_FOR_UPDATE " /*FOR UPDATE*/"

enum {
    SQL_CHANGES_KEPT_MS = 7 * 24 * 3600 * 1000 /* in the table `changes` */
};

typedef struct {
    enum {
        SQL_END,
        SQL_IS_INTEGER,
        SQL_IS_TEXT
    } type;
    int64_t integer;
    const char *text; /* NULL for SQL's NULL; must last while the rows are read */
} sql_value;

/* A driver reports a failure with sql_fail(), and is not asked for more until `finish`. */
typedef struct {
    bool shared; /* several servers may use one database */
    void (*close)(store *db);
    void (*begin)(store *db, bool writing);

    /* Commits or, if the transaction or its commit has failed, rolls back. */
    void (*finish)(store *db);

    /* Runs a statement, dropping any rows of the one before. */
    void (*execute)(store *db, const char *statement, const sql_value *values);
    bool (*next_row)(store *db);
    int64_t (*integer)(store *db, int column);
    const char *(*text)(store *db, int column);
    int64_t (*changed_rows)(store *db);

    /* Runs an INSERT into a table whose key, `number`, the database chooses, and gives that. */
    int64_t (*insert)(store *db, const char *statement, const sql_value *values);

    /* The schema's version, 0 in an empty database; and a step of schema.c to the next. */
    int (*version)(store *db);
    void (*migrate)(store *db, const char *script, int version);

    /* The time by which all servers on this database go. */
    int64_t (*now)(store *db);

    /* See store_publish(), store_broadcast() and store_take_messages(). */
    void (*publish)(store *db, const store_message *message);
    void (*broadcast)(store *db, const store_message *message);
    size_t (*take_messages)(store *db, store_message *messages, size_t capacity);

    /* Only in SQLite. The second says whether the transaction only reads, and has outlived its
     * failure. */
    bool (*check_files)(store *db);
    bool (*can_read_on)(store *db);

    /* Only in a shared store. */
    void (*keep_answer)(store *db);
    void (*take_answer)(store *db);
} sql_driver;

/* A driver's own connection starts with this. */
struct store {
    const sql_driver *driver;
    bool failed, passing; /* see store_may_retry() */
    bool damaged;         /* see store_is_damaged() */
    int64_t newest_event;
    int64_t node; /* see store_set_node() */

    /* NULL, or the last statements of this transaction. */
    void (*before_commit)(store *db);
    char failure[STORE_FAILURE_SIZE], damage[STORE_FAILURE_SIZE];
};

void sql_fail(store *db, const char *why);

/* The same, when the cause is corruption. */
void sql_fail_damaged(store *db, const char *why);

/* In a SQLite reading transaction, forgets a failure that was corruption, so that the caller can go
 * on with other rows. Returns whether it did. The statement that failed gives no more rows. */
bool sql_skip_damage(store *db);

#define SQL_INT(value) ((sql_value){ .type = SQL_IS_INTEGER, .integer = (int64_t)(value) })
#define SQL_TEXT(value) ((sql_value){ .type = SQL_IS_TEXT, .text = (value) })
#define SQL_TEXT_OR_NULL(value) SQL_TEXT(*(value) ? (value) : NULL)
#define SQL_VALUES(...) ((const sql_value[]){ __VA_ARGS__, { .type = SQL_END } })

/* After a failure these do nothing, and give 0 or false. `values` may be NULL. */
void sql_execute(store *db, const char *statement, const sql_value *values);
bool sql_row(store *db);
int64_t sql_changed_rows(store *db);
int64_t sql_insert_values(store *db, const char *statement, const sql_value *values);
int64_t sql_now(store *db);

/* The number that a statement without values gives, or 0 if it gives no row. */
int64_t sql_ask(store *db, const char *question);

#define sql_run(db, statement, ...) sql_execute(db, statement, SQL_VALUES(__VA_ARGS__))
#define sql_find(db, statement, ...) (sql_run(db, statement, __VA_ARGS__), sql_row(db))
#define sql_change(db, statement, ...) (sql_run(db, statement, __VA_ARGS__), sql_changed_rows(db))
#define sql_insert(db, statement, ...) sql_insert_values(db, statement, SQL_VALUES(__VA_ARGS__))

/* Only for a shared store. The first sets aside the answer to the statement just run, without
 * waiting for it. The second makes the earliest such answer the one whose rows are read. */
void sql_keep_answer(store *db);
void sql_take_answer(store *db);

/* The columns of the present row, from 0. NULL reads as 0 or "". */
int64_t sql_integer(store *db, int column);
const char *sql_text(store *db, int column);

/* Appends a column and its NUL. */
void sql_append_text(store *db, int column, plb_buffer *to);

#endif
