/* Chess as docs/api/events.md describes it, apart from time. */
#include "support/match_host.h"

#define KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1 Ng8 "

static void a_game_is_played_to_mate(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, "e4", 0);
    expect_events(h, "{'type':'move','seat':0,'at':1700000000000,'move':'e2e4','san':'e4',"
                     "'fen':'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'}");
    host_play(h, "e7e5 Bc4 Nc6 Qh5 Nf6 Qxf7", 0);
    expect_events(h, "{'type':'end','at':1700000000000,'winner':0,'reason':'checkmate'}");
    expect_end(h, "checkmate", 0);
    expect_view(h, "'clock':null,'moves':['e2e4','e7e5','f1c4','b8c6','d1h5','g8f6','h5f7'],"
                   "'san':['e4','e5','Bc4','Nc6','Qh5','Nf6','Qxf7#']");
    expect_view(
        h,
        "'last_move':{'move':'h5f7','san':'Qxf7#','from':'h5','to':'f7'},'check':'e8','legal':[]");
    expect_view(h, "'captured':['p',''],'time_left':null,'running':null");
}

static void refusals_tell_their_kind(void **state)
{
    static const struct {
        const char *action;
        int seat;
        plb_status status;
    } cases[] = {
        { "{", 0, PLB_ERR_SYNTAX },
        { "[]", 0, PLB_ERR_SYNTAX },
        { "{'move':'e4'}", 0, PLB_ERR_SYNTAX },
        { "move", 0, PLB_ERR_SYNTAX },
        { "{'action':'move','move':'hello'}", 0, PLB_ERR_SYNTAX },
        { "{'action':'move','move':'e4','offer_draw':1}", 0, PLB_ERR_ARGUMENT },
        { "{'action':'move','move':'a1a3'}", 0, PLB_ERR_BLOCKED },
        { "{'action':'move','move':'e7e5'}", 0, PLB_ERR_NO_PIECE },
        { "{'action':'claim_draw','move':'e7e5'}", 0, PLB_ERR_NO_PIECE },
        { "{'action':'move','move':'e5'}", 1, PLB_ERR_NOT_YOUR_TURN },
        { "resign", 2, PLB_ERR_ARGUMENT },
        { "resign", PLB_NO_SEAT, PLB_ERR_ARGUMENT },
        { "tick", 1, PLB_ERR_ARGUMENT },
        { "{'action':'refund','from':0,'to':1}", 0, PLB_ERR_ARGUMENT },
        { "start", PLB_NO_SEAT, PLB_ERR_STATE },
        { "accept_draw", 0, PLB_ERR_STATE },
        { "decline_draw", 0, PLB_ERR_STATE },
        { "claim_draw", 0, PLB_ERR_STATE },
        { "offer_takeback", 0, PLB_ERR_STATE },
        { "accept_takeback", 0, PLB_ERR_STATE },
        { "decline_takeback", 0, PLB_ERR_STATE },
        { "add_time", 0, PLB_ERR_STATE },
    };
    host *h = *state;
    host_start(h, "chess", "{}");
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        if (host_act(h, cases[i].seat, cases[i].action) != cases[i].status)
            fail_msg("%s: %s", cases[i].action, h->error.message);
    }
}

static void bad_options_are_named(void **state)
{
    static const struct {
        const char *options, *named;
        plb_status status;
    } cases[] = {
        { "{'colour':'white'}", "colour", PLB_ERR_ARGUMENT },
        { "{'variant':'go'}", "chess960", PLB_ERR_ARGUMENT },
        { "{'variant':7}", "variant", PLB_ERR_ARGUMENT },
        { "{'draws':'never'}", "\"fide\", \"online\" or \"record\"", PLB_ERR_ARGUMENT },
        { "{'fen':'hello'}", "fen", PLB_ERR_SYNTAX },
        { "{'fen':'8/8/8/8/8/8/8/K7 w'}", "fen", PLB_ERR_INVALID },
        { "{'fen':'k7/8/1Q6/8/8/8/8/K7 b'}", "stalemate", PLB_ERR_INVALID },
        { "{'clock':'soon'}", "clock", PLB_ERR_SYNTAX },
        { "{'clock':300}", "300+3", PLB_ERR_ARGUMENT },
        { "{'clock':{'initial':60,'bonus':1}}", "increment", PLB_ERR_ARGUMENT },
        { "{'clock':{'initial':60,'increment':1,'delay':1}}", "not both", PLB_ERR_ARGUMENT },
        { "{'clock':{'days':366}}", "1 to 365", PLB_ERR_ARGUMENT },
        { "{'clock':{'seats':['60']}}", "seats", PLB_ERR_ARGUMENT },
        { "{'clock':{'seats':['60','-']}}", "neither", PLB_ERR_ARGUMENT },
        { "{'format':2}", "later", PLB_ERR_LIMIT },
    };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        assert_int_equal(host_create(h, plb_match_game_find("chess"), cases[i].options),
                         cases[i].status);
        assert_contains(h->error.message, cases[i].named);
        assert_null(h->match);
    }
}

static void chess960_starts_are_drawn(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'variant':'Chess960'}");
    plb_position first = *plb_match_chess_position(h->match);
    expect_options(h, "{'format':1,'variant':'chess960','fen':'");
    host_start(h, "chess", "{'variant':'Chess960'}");
    assert_false(plb_position_same(&first, plb_match_chess_position(h->match)));
}

static void seat_0_may_be_black(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'fen':'r3k3/8/8/8/8/8/5PPP/6K1 b q - 0 1','clock':'60|30'}");
    expect_view(h, "'colors':['black','white']");
    host_play(h, "Ra1", 0);
    expect_end(h, "checkmate", 0);

    plb_game *game = NULL;
    assert_ok(plb_match_chess_game(h->match, &game, NULL));
    assert_int_equal(plb_game_result(game).winner, PLB_BLACK);
    assert_string_equal(plb_game_tag(game, "TimeControl"), "30|60");
    assert_int_equal(plb_game_reading(game, plb_game_main_end(game)), 60000);
    plb_game_free(game);
}

static void a_seat_may_abort_until_both_have_moved(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, "e4", 0);
    assert_ok(host_act(h, 0, "abort"));
    expect_end(h, "aborted", PLB_NO_SEAT);

    host_start(h, "chess", "{}");
    host_play(h, "e4 e5", 0);
    assert_ok(host_act(h, 1, "offer_takeback"));
    assert_ok(host_act(h, 0, "accept_takeback"));
    assert_int_equal(host_act(h, 1, "abort"), PLB_ERR_STATE);
    assert_ok(host_act(h, PLB_NO_SEAT, "abort"));
}

static void resigning_loses_unless_the_opponent_cannot_mate(void **state)
{
    host *h = *state;
    for (int seat = 0; seat < 2; seat++) {
        host_start(h, "chess", "{'fen':'7k/8/8/8/8/8/8/KQ6 w'}");
        assert_ok(host_act(h, seat, "resign"));
        expect_end(h, "resignation", seat == 1 ? 0 : PLB_NO_SEAT);
    }
}

static void a_draw_offer_stands_until_the_opponent_moves_or_answers(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    assert_ok(host_act(h, 0, "offer_draw"));
    assert_int_equal(host_act(h, 0, "offer_draw"), PLB_ERR_STATE);
    assert_int_equal(host_act(h, 0, "accept_draw"), PLB_ERR_STATE);
    host_play(h, "e4", 0);
    expect_view(h, "'draw_offer':0");
    host_play(h, "e5", 0);
    assert_int_equal(host_act(h, 1, "accept_draw"), PLB_ERR_STATE);

    assert_ok(host_act(h, 0, "{'action':'move','move':'Nf3','offer_draw':true}"));
    expect_view(h, "'draw_offer':0");
    assert_ok(host_act(h, 1, "decline_draw"));
    expect_view(h, "'draw_offer':null");
}

static void a_draw_is_agreed_in_three_ways(void **state)
{
    static const char *const answers[] = { "accept_draw", "offer_draw",
                                           "{'action':'move','move':'e4','offer_draw':true}" };
    host *h = *state;
    for (size_t i = 0; i < PLB_COUNT(answers); i++) {
        host_start(h, "chess", "{}");
        assert_ok(host_act(h, 1, "offer_draw"));
        assert_int_equal(host_act(h, 0, answers[i]), i < 2 ? PLB_ERR_STATE : PLB_OK);
        expect_view(h, i < 2 ? "'draw_offer':1"
                             : "'draw_offer':0"); /* not before each side has moved */

        host_start(h, "chess", "{}");
        host_play(h, "d4 d5", 0);
        assert_ok(host_act(h, 1, "offer_draw"));
        assert_ok(host_act(h, 0, answers[i]));
        expect_events(h, "'type':'draw_accepted','seat':0");
        expect_end(h, "agreement", PLB_NO_SEAT);
        assert_int_equal(plb_match_ply(h->match), 2);
    }
}

static void repetition_follows_the_policy(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, KNIGHTS_OUT_AND_BACK KNIGHTS_OUT_AND_BACK, 0);
    expect_view(h, "'claimable':['repetition']");
    assert_int_equal(host_act(h, 1, "claim_draw"), PLB_ERR_NOT_YOUR_TURN);
    assert_ok(host_act(h, 0, "claim_draw"));
    expect_end(h, "repetition", PLB_NO_SEAT);

    host_start(h, "chess", "{'draws':'online'}");
    host_play(h, KNIGHTS_OUT_AND_BACK KNIGHTS_OUT_AND_BACK, 0);
    expect_end(h, "repetition", PLB_NO_SEAT);

    static const char *const five_times =
        KNIGHTS_OUT_AND_BACK KNIGHTS_OUT_AND_BACK KNIGHTS_OUT_AND_BACK KNIGHTS_OUT_AND_BACK;
    host_start(h, "chess", "{}");
    host_play(h, five_times, 0);
    expect_end(h, "fivefold_repetition", PLB_NO_SEAT);
    host_start(h, "chess", "{'draws':'record'}");
    host_play(h, five_times, 0);
    assert_null(plb_match_reason(h->match));
}

static void the_host_may_declare_a_draw_that_could_be_claimed(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1", 0);
    assert_int_equal(host_act(h, PLB_NO_SEAT, "declare_draw"), PLB_ERR_STATE);
    host_play(h, "Ng8", 0);
    assert_int_equal(host_act(h, 1, "declare_draw"), PLB_ERR_ARGUMENT);
    assert_ok(host_act(h, PLB_NO_SEAT, "declare_draw"));
    expect_end(h, "repetition", PLB_NO_SEAT);
}

static void a_claim_may_name_the_intended_move(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1", 0);
    assert_int_equal(host_act(h, 1, "claim_draw"), PLB_ERR_STATE);
    assert_int_equal(host_act(h, 1, "{'action':'claim_draw','move':'e5'}"), PLB_ERR_STATE);
    assert_ok(host_act(h, 1, "{'action':'claim_draw','move':'Ng8'}"));
    expect_end(h, "repetition", PLB_NO_SEAT);
    assert_int_equal(plb_match_ply(h->match), 8);

    host_start(h, "chess", "{'fen':'7k/8/8/8/8/8/8/KR6 w - - 99 80'}");
    assert_ok(host_act(h, 0, "{'action':'claim_draw','move':'Rb2'}"));
    expect_end(h, "fifty_moves", PLB_NO_SEAT);
}

/* The codes and names are those of the Encyclopaedia of Chess Openings. */
static void the_last_named_position_gives_the_opening(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    expect_view(h, "'opening':null");
    host_play(h, "e4 c5 Ba6 Nxa6", 0);
    expect_view(h, "'opening':{'eco':'B20','name':'Sicilian Defense'}");

    host_start(h, "chess", "{}");
    host_play(h, "e4 c5", 0);
    assert_ok(host_act(h, 1, "offer_takeback"));
    assert_ok(host_act(h, 0, "accept_takeback"));
    expect_view(h, "'opening':{'eco':'B00'");

    host_start(h, "chess", "{'fen':'rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -'}");
    expect_view(h, "'opening':{'eco':'C00','name':'French Defense'}");

    host_start(h, "chess", "{'variant':'atomic'}");
    host_play(h, "e4 c5", 0);
    expect_view(h, "'opening':null");
}

static void a_takeback_undoes_ones_own_move_and_any_reply(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, "e4 d5 exd5 Qxd5", 0);
    expect_view(h, "'captured':['p','P']");
    assert_ok(host_act(h, 1, "offer_draw"));
    assert_ok(host_act(h, 0, "offer_takeback"));
    assert_int_equal(host_act(h, 0, "accept_takeback"), PLB_ERR_STATE);
    assert_ok(host_act(h, 1, "accept_takeback"));
    expect_events(h,
                  "'plies':2,'fen':'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'");
    expect_view(h, "'draw_offer':null,'takeback_offer':null,'captured':['','']");

    assert_ok(host_act(h, 1, "offer_takeback"));
    assert_ok(host_act(h, 0, "offer_takeback"));
    expect_events(h, "'plies':1");
    host_play(h, "c5", 0);
    expect_view(h, "'san':['e4','c5']");
}

static void a_takeback_offer_lapses_or_is_declined(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{}");
    host_play(h, "e4", 0);
    assert_int_equal(host_act(h, 1, "offer_takeback"), PLB_ERR_STATE);
    assert_ok(host_act(h, 0, "offer_takeback"));
    assert_ok(host_act(h, 1, "decline_takeback"));
    assert_ok(host_act(h, 0, "offer_takeback"));
    expect_view(h, "'takeback_offer':0");
    host_play(h, "e5", 0);
    assert_int_equal(host_act(h, 1, "accept_takeback"), PLB_ERR_STATE);
}

static void a_repeated_move_is_known_in_any_spelling(void **state)
{
    static const char knight[] = "{\"action\":\"move\",\"move\":\"g1f3\"}";
    host *h = *state;
    uint64_t number = 0;
    host_start(h, "chess", "{}");
    host_play(h, "e4 e5 Nf3 Nc6", 0);
    assert_true(plb_match_repeats(h->match, 0, knight, 2, &number));
    assert_int_equal(number, 4);
    assert_false(plb_match_repeats(h->match, 1, knight, 2, &number));
    assert_false(plb_match_repeats(h->match, 0, knight, 0, &number));
    assert_false(plb_match_repeats(h->match, 0, knight, 4, &number));
    assert_ok(host_act(h, 0, "offer_takeback"));
    assert_ok(host_act(h, 1, "accept_takeback"));
    assert_false(plb_match_repeats(h->match, 0, knight, 2, &number));
}

static void applying_takes_the_logs_word(void **state)
{
    host *h = *state;
    host_start(h, "chess", "{'fen':'7k/8/8/8/8/8/1p6/K7 w'}");
    assert_int_equal(host_apply(h, "{'type':'move','seat':0,'at':0,'move':'a1a8'}"),
                     PLB_ERR_INVALID);
    assert_int_equal(host_apply(h, "{'type':'move','seat':1,'at':0,'move':'a1b2'}"),
                     PLB_ERR_INVALID);
    assert_int_equal(host_apply(h, "{'type':'takeback','seat':1,'at':0,'plies':1}"),
                     PLB_ERR_INVALID);
    assert_ok(host_apply(h, "{'type':'move','seat':0,'at':0,'move':'a1b2','seq':2}"));
    assert_ok(host_apply(h, "{'type':'move','seat':1,'at':0,'move':'h8h7'}"));
    assert_null(plb_match_reason(h->match));
    assert_ok(host_apply(h, "{'type':'end','at':0,'winner':1,'reason':'arbiter'}"));
    expect_end(h, "arbiter", 1);

    plb_game *game = NULL;
    assert_ok(plb_match_chess_game(h->match, &game, NULL));
    assert_int_equal(plb_game_result(game).reason, PLB_UNKNOWN_REASON);
    assert_int_equal(plb_game_result(game).winner, PLB_BLACK);
    plb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(a_game_is_played_to_mate),
        host_test(refusals_tell_their_kind),
        host_test(bad_options_are_named),
        host_test(chess960_starts_are_drawn),
        host_test(seat_0_may_be_black),
        host_test(a_seat_may_abort_until_both_have_moved),
        host_test(resigning_loses_unless_the_opponent_cannot_mate),
        host_test(a_draw_offer_stands_until_the_opponent_moves_or_answers),
        host_test(a_draw_is_agreed_in_three_ways),
        host_test(repetition_follows_the_policy),
        host_test(the_host_may_declare_a_draw_that_could_be_claimed),
        host_test(a_claim_may_name_the_intended_move),
        host_test(the_last_named_position_gives_the_opening),
        host_test(a_takeback_undoes_ones_own_move_and_any_reply),
        host_test(a_takeback_offer_lapses_or_is_declined),
        host_test(a_repeated_move_is_known_in_any_spelling),
        host_test(applying_takes_the_logs_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
