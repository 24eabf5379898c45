#include "cli/admin/roster_layout.h"

#include <string.h>

#include "base/utf8.h"
#include "os/letters.h"

enum {
    HEADER_SEARCH_ROWS = 12
};

static const char separators[] = "\t;,|";

/* In order of preference, where they overlap. */
typedef enum {
    GIVEN,
    FAMILY,
    WHOLE,
    EITHER, /* "Name": the whole, or the part that no other column has */
    PERSON, /* "Student": the whole, unless something better is there */
    KINDS
} heading_kind;

/* In small letters, without spaces or punctuation. */
static const char *const headings[KINDS] = {
    [GIVEN] = " firstname firstnames first givenname givennames forename forenames preferredname"
              " studentfirstname legalfirstname vorname vornamen rufname prénom prenom voornaam"
              " förnamn fornavn etunimi imię имя ",
    [FAMILY] = " lastname last surname familyname studentlastname legallastname nachname"
               " familienname nomdefamille apellido apellidos cognome sobrenome achternaam"
               " efternamn etternavn efternavn sukunimi nazwisko фамилия ",
    [WHOLE] =
        " fullname displayname studentname studentsname studentnames pupilname pupilsname"
        " playername childname childsname membername nombrecompleto nomcomplet фио 姓名 氏名 ",
    [EITHER] = " name names nom nombre nombres nome naam namn navn nimi 名前 ",
    [PERSON] = " student students pupil pupils player players member members child children"
               " nickname username schüler schülerin élève élèves alumno alumnos estudiante ",
};

static heading_kind kind_of(const char *cell)
{
    char plain[48];
    char word[OS_FOLD_GROWTH * sizeof plain];
    plb_buffer letters = plb_buffer_over(plain, sizeof plain);
    for (; *cell && *cell != '('; cell++) {
        size_t mark = strncmp(cell, "\u2019", 3) == 0 ? 3 : strncmp(cell, "\u00a0", 2) == 0 ? 2 : 0;
        if (mark > 0)
            cell += mark - 1;
        else if (!strchr(" \t_-.:*'", *cell))
            plb_buffer_put(&letters, *cell);
    }
    if (letters.length == 0 || letters.length >= sizeof plain)
        return KINDS;
    plb_buffer key = plb_buffer_over(word, sizeof word);
    plb_buffer_put(&key, ' ');
    os_fold_case(plain, &key);
    plb_buffer_put(&key, ' ');
    heading_kind kind = GIVEN;
    while (kind < KINDS && !strstr(headings[kind], word))
        kind++;
    return kind;
}

/* The columns that a row's cells announce as names; none if it is no row of headings. */
static roster_columns name_columns(const sheet *row)
{
    static const heading_kind pairs[][2] = { { GIVEN, FAMILY },
                                             { GIVEN, EITHER },
                                             { EITHER, FAMILY } };
    static const heading_kind singles[] = { WHOLE, EITHER, GIVEN, PERSON, FAMILY };
    size_t first[KINDS + 1] = { 0 }; /* from 1 */
    const char *cell = sheet_cell(row, 0);
    for (size_t i = 0; i < row->width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1) {
        heading_kind kind = kind_of(cell);
        first[kind] = first[kind] ? first[kind] : i + 1;
    }
    for (size_t i = 0; i < PLB_COUNT(pairs); i++) {
        if (first[pairs[i][0]] && first[pairs[i][1]])
            return (roster_columns){ 2, { first[pairs[i][0]] - 1, first[pairs[i][1]] - 1 } };
    }
    for (size_t i = 0; i < PLB_COUNT(singles); i++) {
        if (first[singles[i]])
            return (roster_columns){ 1, { first[singles[i]] - 1 } };
    }
    return (roster_columns){ 0 };
}

const char *roster_after_marker(const char *text)
{
    static const char *const bullets[] = { "- ", "* ", "-\t", "\u2022", "\u2013 ", "\u00b7" };
    size_t digits = strspn(text, "0123456789");
    if (digits > 0 && (text[digits] == '.' || text[digits] == ')') &&
        !plb_is_digit(text[digits + 1]))
        return text + digits + 1;
    for (size_t i = 0; i < PLB_COUNT(bullets); i++) {
        if (strncmp(text, bullets[i], strlen(bullets[i])) == 0)
            return text + strlen(bullets[i]);
    }
    return text;
}

/* What the text looks like when it is split at one separator. */
typedef struct {
    roster_layout layout;
    size_t header_width;
    size_t rows, split_rows;
    size_t wordy[ROSTER_MAX_COLUMNS]; /* by column: cells that could be names */
} survey;

/* Not a bullet, a number, a date, a form such as 4B, or an e-mail address. */
static bool could_be_name(const char *cell)
{
    size_t letters = 0;
    size_t digits = 0;
    for (const char *c = cell; *c; c++) {
        letters += (*c & 0x80) || (plb_lower(*c) >= 'a' && plb_lower(*c) <= 'z');
        digits += plb_is_digit(*c);
    }
    return letters > digits && !strchr(cell, '@') && *roster_after_marker(cell);
}

static void take_survey(survey *found, const char *text, char separator)
{
    *found = (survey){ .layout.separator = separator };
    sheet table = sheet_open(text, separator);
    for (; found->rows <= ROSTER_MAX_NAMES && sheet_next(&table); found->rows++) {
        found->split_rows += table.width > 1;
        const char *cell = sheet_cell(&table, 0);
        for (size_t i = 0; i < table.width && i < ROSTER_MAX_COLUMNS; i++, cell += strlen(cell) + 1)
            found->wordy[i] += could_be_name(cell);
        /* A title such as "Students" gives way to wider headings below it. */
        if (found->rows >= HEADER_SEARCH_ROWS || found->header_width > 1 ||
            table.width <= found->header_width)
            continue;
        roster_columns columns = name_columns(&table);
        if (columns.count > 0) {
            found->layout = (roster_layout){ separator, table.line, columns };
            found->header_width = table.width;
        }
    }
    sheet_close(&table);
}

static roster_columns only_wordy_column(const survey *found)
{
    roster_columns columns = { 0 };
    for (size_t i = 0; i < ROSTER_MAX_COLUMNS; i++) {
        if (found->wordy[i] > 0 && columns.count++ > 0)
            return (roster_columns){ 0 };
        if (found->wordy[i] > 0)
            columns.at[0] = i;
    }
    return columns;
}

roster_layout roster_find_layout(const char *text)
{
    survey best;
    survey next;
    take_survey(&best, text, '\0');
    for (const char *separator = separators; *separator; separator++) {
        take_survey(&next, text, *separator);
        /* In a typed list, a comma here and there is part of a name. */
        bool mostly_split = *separator != ',' || 2 * next.split_rows > next.rows;
        if (next.header_width > 1
                ? next.header_width > best.header_width
                : best.header_width == 0 && mostly_split && next.split_rows > best.split_rows)
            best = next;
    }
    if (best.header_width == 0)
        best.layout.columns =
            best.layout.separator ? only_wordy_column(&best) : (roster_columns){ 1, { 0 } };
    return best.layout;
}
