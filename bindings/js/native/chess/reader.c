/* Reading PGN. src/chess/pgn_read.ts supplies the bytes, and builds each game from these calls. */
#include <plyboard/pgn.h>
#include <stdlib.h>
#include <string.h>

#include "chess/slots.h"

size_t IMPORT(pgn_fill)(void *bytes, size_t capacity);

void IMPORT(pgn_tag)(size_t index, const char *name, size_t name_length, const char *value,
                     size_t value_length);

/* `fen` is NULL for the usual start of the rules. */
void IMPORT(pgn_start)(const plb_rules *rules, const char *fen, size_t length);
void IMPORT(pgn_result)(const char *result, size_t length);

/* Adds a move after a node, and gives the new one. The root is 0. */
int32_t IMPORT(pgn_move)(int32_t parent, plb_move move);
void IMPORT(pgn_comment)(int32_t node, plb_comment_place place, const char *comment, size_t length);
void IMPORT(pgn_nags)(int32_t node, const uint8_t *nags, size_t count);

/* The game as it was written. */
void IMPORT(pgn_text)(const char *written, size_t length);

static bool fill(void *bytes, size_t capacity, size_t *count, void *user, plb_error *failure)
{
    (void)user;
    (void)failure;
    *count = pgn_fill(bytes, capacity);
    return true;
}

/* Reads `bytes`, or asks pgn_fill() if that is NULL. */
plb_pgn_reader *EXPORT(reader_new)(const plb_rules *rules, const void *bytes, size_t count)
{
    plb_pgn_reader *reader;
    plb_pgn_options options = { .size = sizeof options, .rules = rules };
    ok(bytes ? plb_pgn_reader_from_memory(&reader, bytes, count, &options, &error)
             : plb_pgn_reader_new(&reader, fill, NULL, &options, &error));
    return reader;
}

void EXPORT(reader_free)(plb_pgn_reader *reader)
{
    plb_pgn_reader_free(reader);
}

static void send_comment(int32_t node, plb_comment_place place, const char *comment)
{
    if (comment)
        pgn_comment(node, place, comment, strlen(comment));
}

static void send_main_line(plb_pgn_reader *reader, const plb_pgn_summary *summary)
{
    int32_t node = 0;
    send_comment(node, PLB_COMMENT_AFTER, summary->comment);
    for (const plb_pgn_move *move; (move = plb_pgn_next_move(reader));) {
        node = pgn_move(node, move->move);
        send_comment(node, PLB_COMMENT_BEFORE, move->comment_before);
        send_comment(node, PLB_COMMENT_AFTER, move->comment);
        if (move->nag_count > 0)
            pgn_nags(node, move->nags, move->nag_count);
    }
}

/* Sends what follows a node, in the order of the text. `sent` is the node's number over there.
 * It recurs only into variations, whose depth the reader limits. */
static void send_line(const plb_game *game, plb_node node, int32_t sent);

static int32_t send_node(const plb_game *game, plb_node node, int32_t parent)
{
    int32_t sent = pgn_move(parent, plb_game_move_at(game, node));
    send_comment(sent, PLB_COMMENT_BEFORE, plb_game_comment(game, node, PLB_COMMENT_BEFORE));
    send_comment(sent, PLB_COMMENT_AFTER, plb_game_comment(game, node, PLB_COMMENT_AFTER));
    size_t count = plb_game_nags(game, node, (uint8_t *)words, sizeof words);
    if (count > 0)
        pgn_nags(sent, (uint8_t *)words, count < sizeof words ? count : sizeof words);
    return sent;
}

static void send_line(const plb_game *game, plb_node node, int32_t sent)
{
    while ((node = plb_game_child(game, node)) != PLB_NO_NODE) {
        int32_t parent = sent;
        sent = send_node(game, node, parent);
        for (plb_node other = node; (other = plb_game_sibling(game, other)) != PLB_NO_NODE;)
            send_line(game, other, send_node(game, other, parent));
    }
}

/* NULL, with `error` set, on failure. */
static plb_game *read_again(const plb_pgn_summary *summary)
{
    static const char unfinished[] = { '\n', '*' };
    char *whole = allocate(summary->length + sizeof unfinished);
    if (!whole)
        return NULL;
    memcpy(whole, summary->text, summary->length);
    memcpy(whole + summary->length, unfinished, sizeof unfinished);
    size_t length = summary->length + (summary->has_result ? 0 : sizeof unfinished);
    plb_game *game;
    plb_pgn_options options = { .size = sizeof options,
                                .rules = plb_position_rules(summary->start) };
    ok(plb_game_from_pgn(&game, whole, length, &options, &error));
    free(whole);
    return game;
}

static bool send_tree(const plb_pgn_summary *summary)
{
    plb_game *game = read_again(summary);
    if (!game)
        return false;
    send_comment(0, PLB_COMMENT_AFTER, plb_game_comment(game, PLB_ROOT, PLB_COMMENT_AFTER));
    send_line(game, PLB_ROOT, 0);
    plb_game_free(game);
    return true;
}

static size_t count_brackets(const char *written, size_t length)
{
    size_t count = 0;
    for (const char *end = written + length, *at = written;
         (at = memchr(at, '(', (size_t)(end - at))); at++)
        count++;
    return count;
}

/* The tags would not tell, as the library takes a FEN tag however its name is spelt. */
static bool is_usual_start(const plb_position *start)
{
    static plb_position usual;
    static bool known;
    if (!known)
        plb_position_start(&usual, plb_rules_at(0));
    known = true;
    return plb_position_rules(start) == plb_rules_at(0) && plb_position_same(start, &usual) &&
           plb_position_move_number(start) == 1 && plb_position_halfmove_clock(start) == 0;
}

/* 1 for a game, 0 at the end, and -1 for a faulty game. */
int EXPORT(read_game)(plb_pgn_reader *reader, bool wants_text)
{
    const plb_pgn_header *header;
    const plb_pgn_summary *summary;
    if (!ok(plb_pgn_read_header(reader, &header, &error)))
        return -1;
    if (!header)
        return 0;
    if (!ok(plb_pgn_read_moves(reader, &summary, &error)))
        return -1;

    const plb_rules *rules = plb_position_rules(summary->start);
    if (is_usual_start(summary->start))
        pgn_start(rules, NULL, 0);
    else
        pgn_start(rules, text, plb_position_fen(summary->start, text, sizeof text));
    size_t brackets = count_brackets(summary->text, summary->length);
    for (size_t i = 0; i < header->tag_count; i++) {
        plb_pgn_tag tag = header->tags[i];
        size_t length = strlen(tag.value);
        pgn_tag(i, tag.name, strlen(tag.name), tag.value, length);
        brackets -= brackets ? count_brackets(tag.value, length) : 0;
    }
    if (summary->has_result)
        pgn_result(summary->result, strlen(summary->result));
    if (wants_text || memchr(summary->text, '{', summary->length))
        pgn_text(summary->text, summary->length);

    /* Only a game that may have variations is worth the time that its tree takes. */
    if (brackets > 0)
        return send_tree(summary) ? 1 : -1;
    send_main_line(reader, summary);
    return 1;
}
