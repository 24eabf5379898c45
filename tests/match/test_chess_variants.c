/* Variants in a match, as docs/api/events.md describes them. */
#include "support/match_host.h"

#define ZEBRAS "[zebras:chess]\ncustomPiece1 = z:ZW\nstartFen = 4k3/8/8/8/8/8/8/Z3K3\n"

static void pockets_follow_moves_and_takebacks(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'variant':'Crazyhouse'}");
    expect_view(h, "'rules':{'name':'crazyhouse','title':'Crazyhouse','summary':'A piece");
    host_play(h, "e4 d5 exd5 Qxd5 P@e4", 0);
    expect_events(h, "'move':'P@e4','san':'@e4'");
    expect_view(
        h, "'pockets':[{},{'p':1}],'last_move':{'move':'P@e4','san':'@e4','from':null,'to':'e4'}");
    assert_ok(host_act(h, 0, "offer_takeback"));
    assert_ok(host_act(h, 1, "accept_takeback"));
    expect_view(h, "'pockets':[{'p':1},{'p':1}]");
}

static void the_third_check_ends_the_match(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'variant':'threeCheck'}");
    host_play(h, "e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5 Ke7", 0);
    expect_view(h, "'checks_left':[1,3]");
    host_play(h, "Qxe5", 0);
    expect_end(h, "variant_end", 0);
}

static void options_may_define_the_variant(void **state)
{
    host *h = *state;
    host_start(
        h, "chess",
        "{'definition':'[a:chess]\\namazon = a\\nknight = s\\nstartFen = 4k3/8/8/8/8/8/8/AS2K3'}");
    expect_view(h,
                "'pieces':{'s':{'name':'knight','betza':null},'a':{'name':'amazon','betza':'QN'}}");
    host_play(h, "Ab3", 0);

    const plb_match_game *chess = plb_match_game_find("chess");
    assert_int_equal(host_create(h, chess, "{'definition':'[a:chess]\\npass = true'}"),
                     PLB_ERR_SYNTAX);
    assert_contains(h->error.message, "\"definition\": the key \"pass\" is not supported");
    assert_int_equal(h->error.line, 2);
    assert_int_equal(host_create(h, chess, "{'definition':7}"), PLB_ERR_ARGUMENT);
    assert_int_equal(host_create(h, chess, "{'definition':'[a:chess]','variant':'b'}"),
                     PLB_ERR_ARGUMENT);
}

static void an_offered_variant_is_stored_with_the_match(void **state)
{
    host *h = *state;
    plb_variant_file *file = NULL;
    const plb_rules *offered[2] = { NULL };
    assert_ok(plb_variant_file_parse(&file, ZEBRAS, strlen(ZEBRAS), NULL));
    assert_ok(plb_variant_file_rules(file, NULL, &offered[0], NULL));
    plb_variant_file_free(file);
    static plb_match_game chess;
    chess = *plb_match_game_find("chess");
    chess.user = (void *)offered;
    assert_int_equal(host_create(h, &chess, "{'variant':'lions'}"), PLB_ERR_ARGUMENT);
    assert_contains(h->error.message, "threeCheck, zebras");
    assert_ok(host_create(h, &chess, "{'variant':'ZEBRAS'}"));
    plb_rules_release(offered[0]);
    offered[0] = NULL;

    assert_ok(host_act(h, PLB_NO_SEAT, "start"));
    host_play(h, "Zc4", 0);
    expect_options(h, "'variant':'zebras','definition':'[zebras]\\n");
    plb_match *again = host_rebuild(h, h->log.length);
    plb_game *game = NULL;
    assert_ok(plb_match_chess_game(again, &game, NULL));
    plb_match_free(again);
    char pgn[512];
    plb_game_pgn(game, pgn, sizeof pgn);
    plb_game_free(game);
    assert_contains(pgn, "[Variant \"zebras\"]");
    assert_contains(pgn, "1. Zc4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(pockets_follow_moves_and_takebacks),
        host_test(the_third_check_ends_the_match),
        host_test(options_may_define_the_variant),
        host_test(an_offered_variant_is_stored_with_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
