#include "server/roster/headings.h"

#include <string.h>

#include "base/utf8.h"
#include "os/letters.h"

/* In small letters, without spaces or punctuation. */
static const char *const HEADINGS[HEADING_UNKNOWN] = {
    [HEADING_GIVEN] =
        " firstname firstnames first givenname givennames given forename forenames preferredname"
        " chosenname christianname knownas vorname vornamen rufname prénom prenom prénoms prénom1"
        " prénomusuel voornaam voornamen roepnaam förnamn fornavn etunimi imię jméno имя ",
    [HEADING_PARTICLE] = " tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv ",
    [HEADING_FAMILY] =
        " lastname last surname familyname longname nachname familienname langname nomdefamille"
        " apellido apellidos primerapellido apellido1 apellidopaterno cognome sobrenome achternaam"
        " familienaam efternamn etternavn efternavn sukunimi nazwisko příjmení фамилия ",
    [HEADING_SECOND_FAMILY] = " segundoapellido apellido2 apellidomaterno ",
    [HEADING_WHOLE] =
        " fullname displayname studentname studentsname studentnames pupilname pupilsname"
        " playername childname childsname membername vollständigername volledigenaam nombrecompleto"
        " nomcomplet фио 姓名 氏名 ",
    [HEADING_NAME] = " name names nom nombre nombres nome naam namn navn nimi 名前 ",
    [HEADING_PERSON] = " student students pupil pupils player players member members child children"
                       " schüler schülerin élève élèves leerling alumno alumnos estudiante ",
    [HEADING_LOGIN] = " nickname username ",
    [HEADING_OTHER] =
        " middlename middlenames deuxièmeprénom troisièmeprénom отчество gender sex geschlecht sexe"
        " geslacht class form klasse classe klas group section division house year grade team club"
        " school teacher tutor parent guardian note notes comment comments remarks status level"
        " city country ",
};

/* A word before a heading that does not change what it holds: "Legal Forename". */
static const char *const QUALIFIERS[] = { "legal",   "preferred", "official", "students",
                                          "student", "pupils",    "pupil",    "childs",
                                          "child",   "player",    "premier",  "officiële" };

/* `word` has a space after it, and a byte before it that may be overwritten. */
static roster_heading look_up(char *word)
{
    char before = word[-1];
    word[-1] = ' ';
    roster_heading kind = HEADING_GIVEN;
    while (kind < HEADING_UNKNOWN && !strstr(HEADINGS[kind], word - 1))
        kind++;
    word[-1] = before;
    return kind;
}

roster_heading roster_heading_of(const char *cell)
{
    char plain[48];
    plb_buffer letters = plb_buffer_over(plain, sizeof plain);
    for (; *cell && *cell != '('; cell++) {
        size_t mark = strncmp(cell, "\u2019", 3) == 0 ? 3 : strncmp(cell, "\u00a0", 2) == 0 ? 2 : 0;
        if (mark > 0)
            cell += mark - 1;
        else if (!strchr(" \t_-.:*'", *cell))
            plb_buffer_put(&letters, *cell);
    }
    if (letters.length == 0 || letters.length >= sizeof plain)
        return HEADING_UNKNOWN;
    char folded[OS_FOLD_GROWTH * sizeof plain];
    plb_buffer key = plb_buffer_over(folded, sizeof folded);
    plb_buffer_put(&key, ' ');
    os_fold_case(plain, &key);
    plb_buffer_put(&key, ' ');

    char *word = folded + 1;
    roster_heading kind = look_up(word);
    for (size_t i = 0; kind == HEADING_UNKNOWN && i < PLB_COUNT(QUALIFIERS);) {
        size_t length = strlen(QUALIFIERS[i]);
        if (strncmp(word, QUALIFIERS[i++], length) == 0 && word[length] != ' ') {
            word += length;
            kind = look_up(word);
            i = 0;
        }
    }
    return kind;
}

bool roster_heading_hints_at_name(const char *cell)
{
    static const char *const stems[] = { "nam",   "naam", "nav",  "nom",
                                         "first", "last", "vorn", "nachn" };
    for (; *cell; cell++) {
        for (size_t i = 0; i < PLB_COUNT(stems); i++) {
            if (plb_is_word(cell, strlen(stems[i]), stems[i]))
                return true;
        }
    }
    return false;
}
