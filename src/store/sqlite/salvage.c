/* Copying every row that can still be read from a damaged database into a new one with the same
 * schema. Nothing here knows what the tables mean; repair.c does. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/pages.h"

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT, or 0 for any */
    bool nullable, is_rowid;
} column;

typedef struct tree tree;

/* A table or an index. */
struct tree {
    connection *to;
    char *name, *table_name;
    int64_t root;
    bool is_index, is_partial, has_rowid;
    const tree *table; /* itself, or the one that it indexes */

    /* In the order of a record's values. None, if the records are not wanted. */
    column *columns;
    size_t column_count, column_capacity;
    plb_buffer column_names; /* each with its NUL */

    sqlite3_stmt *insert;
    size_t insert_width;
    int64_t damaged_pages, records, saved;
};

typedef struct {
    tree *items;
    size_t count, capacity;
} tree_list;

static void run_formatted(connection *to, char *script)
{
    sqlite_run_script(to, os_need(script));
    sqlite3_free(script);
}

/* ---- The schema ---- */

static void copy_schema(connection *from, connection *to, tree_list *trees)
{
    run_formatted(to, sqlite3_mprintf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                      SQLITE_APPLICATION_ID, sqlite_schema_version(from)));
    store *db = &from->base;
    sql_execute(db,
                "SELECT name, tbl_name, rootpage, type = 'index',"
                " CASE WHEN name NOT GLOB 'sqlite_*' THEN sql END"
                " FROM sqlite_master WHERE rootpage > 0 ORDER BY type = 'index', rowid",
                NULL);
    while (sql_row(db)) {
        sqlite_run_script(to, sql_text(db, 4));
        trees->items = os_need(plb_array_reserve(trees->items, &trees->capacity, trees->count + 1,
                                                 sizeof *trees->items));
        trees->items[trees->count++] = (tree){ .to = to,
                                               .name = os_copy_text(sql_text(db, 0)),
                                               .table_name = os_copy_text(sql_text(db, 1)),
                                               .root = sql_integer(db, 2),
                                               .is_index = sql_integer(db, 3) };
    }
}

static void add_column(tree *self, store *db)
{
    const char *type = sql_text(db, 1);
    self->columns = os_need(plb_array_reserve(self->columns, &self->column_capacity,
                                              self->column_count + 1, sizeof *self->columns));
    self->columns[self->column_count++] = (column){
        .type = strstr(type, "INT")    ? SQLITE_INTEGER
                : strstr(type, "TEXT") ? SQLITE_TEXT
                                       : 0,
        .nullable = !sql_integer(db, 2),
        .is_rowid = sql_integer(db, 3),
    };
    sql_append_text(db, 0, &self->column_names);
}

/* A table WITHOUT ROWID is stored as an index is. */
static void describe(tree *self, const tree_list *trees)
{
    store *db = &self->to->base;
    sql_run(db,
            "SELECT coalesce(x.name, iif(x.cid = -1, 'row_id', 'key' || x.seqno)),"
            " iif(x.cid = -1, 'INTEGER', t.type), t.\"notnull\", 0 FROM pragma_index_xinfo($1) x"
            " LEFT JOIN pragma_table_info($2) t ON t.cid = x.cid ORDER BY x.seqno",
            SQL_TEXT(self->name), SQL_TEXT(self->table_name));
    while (sql_row(db))
        add_column(self, db);
    self->has_rowid = self->column_count == 0;
    if (self->has_rowid)
        sql_run(db,
                "SELECT name, type, \"notnull\", pk AND type = 'INTEGER'"
                " AND sum(pk) OVER () = 1 FROM pragma_table_info($1) ORDER BY cid",
                SQL_TEXT(self->name));
    while (sql_row(db))
        add_column(self, db);
    self->is_partial =
        sql_find(db, "SELECT 1 FROM pragma_index_list($1) WHERE name = $2 AND partial",
                 SQL_TEXT(self->table_name), SQL_TEXT(self->name));
    sqlite_drop_rows(self->to);
    self->table = self;
    for (const tree *other = trees->items; other < self; other++) {
        if (strcmp(other->name, self->table_name) == 0)
            self->table = other;
    }
}

static void append_column_names(sqlite3_str *text, const tree *self, size_t count)
{
    const char *name = NULL;
    for (size_t i = 0; i < count && store_next_text(&self->column_names, &name); i++)
        sqlite3_str_appendf(text, "%s\"%w\"", i ? ", " : "(", name);
    sqlite3_str_appendall(text, ")");
}

/* An index knows something of its table's lost rows, so its entries are kept for the repair. */
static void make_table_for_entries(const tree *self)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "CREATE TEMP TABLE \"entries_of_%w\" ", self->name);
    append_column_names(text, self, self->column_count);
    run_formatted(self->to, sqlite3_str_finish(text));
}

/* ---- Records ---- */

/* A row from before a column was added is shorter, and takes that column's default. */
static void prepare_insert(tree *self, size_t width)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendf(text, "INSERT OR IGNORE INTO \"%s%w\" ",
                        self->is_index ? "entries_of_" : "", self->name);
    append_column_names(text, self, width);
    for (size_t i = 0; i < width; i++)
        sqlite3_str_appendall(text, i ? ", ?" : " VALUES (?");
    sqlite3_str_appendall(text, ")");
    char *statement = os_need(sqlite3_str_finish(text));
    sqlite3_finalize(self->insert);
    sqlite_check(self->to,
                 sqlite3_prepare_v2(self->to->handle, statement, -1, &self->insert, NULL));
    self->insert_width = width;
    sqlite3_free(statement);
}

static int bind_value(sqlite3_stmt *statement, int place, const page_value *value)
{
    double real = 0;
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, place, value->integer);
    case SQLITE_FLOAT:
        memcpy(&real, &value->integer, sizeof real);
        return sqlite3_bind_double(statement, place, real);
    case SQLITE_TEXT:
        return sqlite3_bind_text64(statement, place, (const char *)value->bytes, value->size, NULL,
                                   SQLITE_UTF8);
    case SQLITE_BLOB:
        return sqlite3_bind_blob64(statement, place, value->bytes, value->size, NULL);
    default:
        return sqlite3_bind_null(statement, place);
    }
}

static bool could_hold(const tree *self, const page_record *record)
{
    if (record->has_rowid != self->has_rowid || record->count > self->column_count)
        return false;
    for (size_t i = 0; i < record->count; i++) {
        const column *wanted = &self->columns[i];
        int type = record->values[i].type;
        bool fits = type == SQLITE_NULL
                        ? wanted->nullable || wanted->is_rowid
                        : !wanted->is_rowid && (!wanted->type || wanted->type == type);
        if (!fits)
            return false;
    }
    return true;
}

static void save_record(void *context, const page_record *record)
{
    tree *self = context;
    connection *to = self->to;
    self->records++;
    if (to->base.failed || !could_hold(self, record) ||
        (self->is_index && !self->table->damaged_pages))
        return;
    if (record->count != self->insert_width)
        prepare_insert(self, record->count);
    const page_value rowid = { .type = SQLITE_INTEGER, .integer = record->rowid };
    for (size_t i = 0; i < record->count && !to->base.failed; i++)
        sqlite_check(to, bind_value(self->insert, (int)i + 1,
                                    self->columns[i].is_rowid ? &rowid : &record->values[i]));
    if (!to->base.failed && sqlite_check(to, sqlite3_step(self->insert)))
        self->saved += sqlite3_changes(to->handle);
    sqlite3_reset(self->insert);
}

/* It belongs to a tree that has lost a page. If its values fit several, it is left out. */
static void save_orphan(void *context, const page_record *record)
{
    const tree_list *trees = context;
    for (int exact = true; exact >= false; exact--) {
        tree *owner = NULL;
        for (tree *each = trees->items; each < trees->items + trees->count; each++) {
            if (!each->damaged_pages || (record->count == each->column_count) != exact ||
                (!exact && each->is_index) || !could_hold(each, record))
                continue;
            if (owner)
                return;
            owner = each;
        }
        if (owner) {
            save_record(owner, record);
            return;
        }
    }
}

static void ignore_record(void *context, const page_record *record)
{
    (void)context, (void)record;
}

static void copy_records(page_reader *pages, tree_list *trees)
{
    page_reader_walk(pages, 1, ignore_record, NULL);
    for (tree *each = trees->items; each < trees->items + trees->count; each++) {
        describe(each, trees);
        if (each->is_index)
            make_table_for_entries(each);
        each->damaged_pages = page_reader_walk(pages, each->root, save_record, each);
    }
    page_reader_visit_orphans(pages, save_orphan, trees);
}

/* ---- The report ---- */

/* How many rows a table had, as a sound index of all its rows says, or -1. */
static int64_t rows_before(const tree *table, const tree_list *trees)
{
    for (const tree *each = trees->items; each < trees->items + trees->count; each++) {
        if (each->is_index && each->table == table && !each->is_partial && !each->damaged_pages)
            return each->records;
    }
    return table->damaged_pages ? -1 : table->records;
}

static void report_tree(const tree *self, const tree_list *trees, plb_buffer *report)
{
    if (self->is_index) {
        if (self->damaged_pages)
            plb_buffer_printf(report, "index %s: rebuilt\n", self->name);
        return;
    }
    int64_t before = rows_before(self, trees);
    if (self->column_count == 0 || (!self->damaged_pages && before <= self->saved))
        return;
    sql_run(&self->to->base, "INSERT INTO damaged_tables VALUES ($1)", SQL_TEXT(self->name));
    plb_buffer_printf(report, "table %s: damaged pages: %" PRId64 ", rows saved: %" PRId64,
                      self->name, self->damaged_pages, self->saved);
    if (before >= self->saved)
        plb_buffer_printf(report, ", rows lost: %" PRId64, before - self->saved);
    plb_buffer_put(report, '\n');
}

static void free_tree(tree *self)
{
    sqlite3_finalize(self->insert);
    plb_buffer_free(&self->column_names);
    free(self->columns);
    free(self->table_name);
    free(self->name);
}

void sqlite_salvage(connection *from, sqlite3_file *snapshot, connection *to, plb_buffer *report)
{
    page_reader *pages = page_reader_new(snapshot);
    if (!pages) {
        sql_fail_damaged(&from->base, "its header is damaged");
        return;
    }
    tree_list trees = { 0 };
    copy_schema(from, to, &trees);
    copy_records(pages, &trees);
    /* The table of AUTOINCREMENT's counters now has the new ones beside the saved ones. */
    sqlite_run_script(to, "DELETE FROM sqlite_sequence WHERE rowid NOT IN (SELECT row_id FROM"
                          " (SELECT rowid AS row_id, max(seq) FROM sqlite_sequence GROUP BY name));"
                          "CREATE TEMP TABLE damaged_tables (name)");
    for (size_t i = 0; i < trees.count; i++)
        report_tree(&trees.items[i], &trees, report);
    for (size_t i = 0; i < trees.count; i++)
        free_tree(&trees.items[i]);
    free(trees.items);
    page_reader_free(pages);
}
