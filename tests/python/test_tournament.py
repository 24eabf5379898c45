"""Tournaments."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import plyboard
import pytest
from plyboard.tournament import Pairing, Scoring, Tournament
from program import SHARED, needs_shared


def event_of(players, *arguments, **options):
    event = Tournament(*arguments, **options)
    for number in range(1, players + 1):
        assert event.add_entrant(f"Player {number}", 2500 - number) == number
    return event


def pairs(boards):
    return [(board.white, board.black) for board in boards]


def test_a_round_robin_follows_the_berger_table():
    event = event_of(4, "round-robin", name="Club", scoring=Scoring(win=3, draw=1))
    table = [[(1, 4), (2, 3)], [(4, 3), (1, 2)], [(2, 4), (3, 1)]]
    for round, boards in enumerate(table, 1):
        assert pairs(event.start_round()) == boards
        event.set_result(round, 1, "1-0")
        event.set_result(round, 2, "1/2-1/2")
    assert (event.name, event.system, event.rounds, event.is_over()) == (
        "Club",
        "round-robin",
        3,
        True,
    )
    assert {row.number: row.points for row in event.standings()} == {1: 5, 2: 5, 3: 2, 4: 3}
    assert event.standings(tiebreaks="WIN", round=1)[0].tiebreaks == {"WIN": 1}
    assert event.round(2) == [Pairing(4, 3, "1-0"), Pairing(1, 2, "1/2-1/2")]


def test_a_swiss_with_absences():
    event = event_of(7, rounds=3)
    event.set_withdrawn(7, True)
    event.set_bye(6, 1, "half")
    boards = event.pair()
    assert pairs(boards) == [(1, 3), (4, 2), (5, None)]
    assert all(board.reason for board in boards) and event.rounds_recorded == 0
    event.keep_apart([1, 3])
    assert (1, 3) not in pairs(event.pair())
    event.set_round(1, [(1, 2), Pairing(3, 4, "0-1"), (5, None)])
    with pytest.warns(UserWarning, match="draw"):
        event.pair()
    assert [entrant.number for entrant in event.entrants() if entrant.withdrawn] == [7]


def test_it_pickles_and_goes_through_a_report_file():
    event = event_of(6, rounds=3)
    event.set_round(1, [replace(board, result="1-0") for board in event.pair()])
    for again in pickle.loads(pickle.dumps(event)), Tournament.from_trf(event.trf()):
        assert (again.standings(), again.pair()) == (event.standings(), event.pair())


@pytest.mark.parametrize(
    "action, why",
    [
        (lambda event: Tournament("ladder"), "round-robin"),
        (lambda event: Tournament.from_trf("001 x"), "line 1"),
        (lambda event: event.add_entrant("Ann", -1), "from 0"),
        (lambda event: event.set_withdrawn(9, True), "9"),
        (lambda event: event.set_round(1, [(1, 1)]), "1"),
        (lambda event: event.set_result(1, 1, "2-0"), "is not 1-0"),
        (lambda event: event.standings(tiebreaks="XYZ"), "XYZ"),
    ],
)
def test_refusals(action, why):
    with pytest.raises(ValueError, match=why):
        action(event_of(4, rounds=3))


def test_threads_take_turns():
    event = event_of(100, rounds=5)
    with ThreadPoolExecutor(4) as pool:
        jobs = [
            pool.submit(f) for _ in range(20) for f in (event.pair, lambda: event.add_entrant("x"))
        ]
        numbers = [job.result() for job in jobs][1::2]
    assert sorted(numbers) == list(range(101, 121))


@needs_shared
def test_a_thousand_players_are_paired_as_by_other_programs():
    event = Tournament.from_trf((SHARED / "cases/swiss/large-1000.trf").read_bytes())
    _, *lines = (SHARED / "cases/swiss/large-1000.pairs").read_text().splitlines()
    assert [f"{white} {black or 0}" for white, black in pairs(event.start_round())] == lines
    with pytest.raises(plyboard.Error) as caught:
        event.start_round()
    assert caught.value.code == "game_over"


@pytest.mark.parametrize("scoring, points", [(Scoring(3, 1), 3), (Scoring(3, 1, bye=1), 1)])
def test_a_bye_is_worth_a_win_unless_the_scoring_says(scoring, points):
    event = event_of(3, rounds=2, scoring=scoring)
    event.start_round()
    assert event.standings()[0].points == points


def test_a_draw_is_half_a_win_unless_the_scoring_says():
    event = event_of(2, rounds=1, scoring=Scoring(win=2))
    event.set_round(1, [Pairing(1, 2, "1/2-1/2")])
    assert [row.points for row in event.standings()] == [1, 1]


def test_a_warning_names_the_callers_line():
    event = event_of(4, rounds=3)
    event.start_round()
    event.add_entrant("Unrated")
    wrong_points = "012 Open\n" + "001    1      Ann".ljust(80) + " 2.0    1  0000 - U\n"
    for call, words in [
        (event.pair, "draw"),
        (event.start_round, "draw"),
        (lambda: event.standings(tiebreaks="ARO"), "rat"),
        (lambda: Tournament.from_trf(wrong_points), "^line 2: .*points"),
    ]:
        with pytest.warns(UserWarning, match=words) as caught:
            call()
        assert [warning.filename for warning in caught] == [__file__]
