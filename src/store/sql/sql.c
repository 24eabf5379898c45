/* Connections and statements, whatever the driver. */
#include "store/sql/sql.h"

#include <string.h>

#include "os/memory.h"

void store_close(store *db)
{
    if (db)
        db->driver->close(db);
}

void store_begin(store *db, bool writing)
{
    db->failed = db->passing = db->damaged = false;
    *db->damage = '\0';
    db->newest_event = 0;
    db->before_commit = NULL;
    db->driver->begin(db, writing);
}

bool store_commit(store *db)
{
    if (db->before_commit)
        db->before_commit(db);
    db->driver->finish(db);
    return !db->failed;
}

const char *store_failure(const store *db)
{
    return db->failure;
}

bool store_may_retry(const store *db)
{
    return db->passing;
}

bool store_is_damaged(const store *db)
{
    return db->damaged;
}

bool store_check_files(store *db)
{
    if (!db->driver->check_files)
        return true;
    db->failed = db->passing = db->damaged = false;
    return db->driver->check_files(db);
}

const char *store_damage(const store *db)
{
    return db->damage;
}

bool store_is_shared(const store *db)
{
    return db->driver->shared;
}

store_message store_message_on(const char *prefix, const char *id)
{
    store_message message = { 0 };
    plb_buffer topic = plb_buffer_over(message.topic, sizeof message.topic);
    plb_buffer_puts(&topic, prefix);
    plb_buffer_puts(&topic, id);
    return message;
}

void store_publish(store *db, const store_message *message)
{
    if (!db->failed)
        db->driver->publish(db, message);
}

void store_broadcast(store *db, const char *topic, const char *id)
{
    store_message message = store_message_on(topic, "");
    SET_TEXT(message.id, id);
    if (!db->failed)
        db->driver->broadcast(db, &message);
}

size_t store_take_messages(store *db, store_message *messages, size_t capacity)
{
    return db->failed ? 0 : db->driver->take_messages(db, messages, capacity);
}

void sql_fail(store *db, const char *why)
{
    if (!db->failed)
        SET_TEXT(db->failure, why);
    db->failed = true;
}

void sql_fail_damaged(store *db, const char *why)
{
    if (!db->failed) {
        db->damaged = true;
        SET_TEXT(db->damage, why);
    }
    sql_fail(db, why);
}

bool sql_skip_damage(store *db)
{
    if (!db->damaged || !db->driver->can_read_on || !db->driver->can_read_on(db))
        return false;
    db->failed = db->damaged = false;
    return true;
}

static const sql_value no_values[] = { { .type = SQL_END } };

void sql_execute(store *db, const char *statement, const sql_value *values)
{
    if (!db->failed)
        db->driver->execute(db, statement, values ? values : no_values);
}

bool sql_row(store *db)
{
    return !db->failed && db->driver->next_row(db);
}

int64_t sql_ask(store *db, const char *question)
{
    sql_execute(db, question, NULL);
    return sql_row(db) ? sql_integer(db, 0) : 0;
}

int64_t sql_changed_rows(store *db)
{
    return db->failed ? 0 : db->driver->changed_rows(db);
}

int64_t sql_insert_values(store *db, const char *statement, const sql_value *values)
{
    return db->failed ? 0 : db->driver->insert(db, statement, values);
}

int64_t sql_now(store *db)
{
    return db->failed ? 0 : db->driver->now(db);
}

int64_t sql_integer(store *db, int column)
{
    return db->driver->integer(db, column);
}

const char *sql_text(store *db, int column)
{
    const char *text = db->driver->text(db, column);
    return text ? text : "";
}

bool store_next_text(const plb_buffer *texts, const char **text)
{
    if (texts->length == 0)
        return false;
    *text = *text ? *text + strlen(*text) + 1 : texts->data;
    return *text < texts->data + texts->length;
}

void sql_append_text(store *db, int column, plb_buffer *to)
{
    const char *text = sql_text(db, column);
    plb_buffer_append(to, text, strlen(text) + 1);
    if (to->failed)
        os_out_of_memory();
}

void store_set_node(store *db, int64_t node)
{
    db->node = node;
}

int64_t store_newest_event(const store *db)
{
    return db->newest_event;
}

void sql_keep_answer(store *db)
{
    db->driver->keep_answer(db);
}

void sql_take_answer(store *db)
{
    db->driver->take_answer(db);
}
