"""Snakes and ladders."""

import copy
import gc
import pickle
import weakref

import plyboard
import pytest
from plyboard.snakes import Board, Cell, Dice, Effect, Game, Rules, Step


def test_published_odds():
    odds = Rules().odds()
    assert odds.mean == pytest.approx(39.2251223082)  # Althoen, King and Schilling
    assert odds.fewest == 7


def test_odds_worked_on_paper():
    """On two squares without an exact finish, five in six finish in their first turn."""
    odds = Rules(Board("size 2"), finish="overshoot").odds()
    assert (odds.on(1), odds.on(2), odds.by(2)) == pytest.approx((5 / 6, 1 / 6, 1))
    assert (odds.quantile(0.8), odds.quantile(0.9)) == (1, 2)
    assert odds.wins(2) == pytest.approx([31 / 36, 5 / 36])


def test_a_scripted_game():
    board = Board("size 10\nladder 2 8\nsnake 9 1\nmiss 3")
    assert (board.squares, board.cells[2]) == (10, Cell("ladder", 8))
    game = Game(Rules(board, "script:2,3,1,6,3"))
    assert game.roll() == [Step("roll", 0, 0, 2, 2), Step("ladder", 0, 2, 8, 0)]
    game.roll()
    assert (game.squares, game.misses, game.turn) == ((8, 3), (0, 1), 0)
    assert [step.kind for step in game.roll()] == ["roll", "snake", "skip"]
    game.roll()
    game.resign(1)
    assert (game.state, game.winner, game.turn) == ("resignation", 0, None)
    with pytest.raises(plyboard.Error, match="over"):
        game.roll()


def test_a_long_chain_of_jumps():
    board = Board("size 300\n" + "".join(f"ladder {n} {n + 1}\n" for n in range(1, 200)))
    assert len(Game(Rules(board)).play(1)) == 200


@pytest.mark.parametrize(
    "make, why",
    [
        (lambda: Board("ladder 10 30\nsnake 30 10"), "line 2.*loop"),
        (lambda: Board("swap 3", [Effect("Swap!", print)]), "name"),
        (lambda: Board.named("large"), "large"),
        (lambda: Dice("d"), "d6"),
        (lambda: Dice(max), "1 to 200"),
        (lambda: Dice(max, 3, [1, 1]), "a weight for each roll"),
        (lambda: Rules(finish="near"), "bounce"),
        (lambda: Rules(again_on=7), "7"),
        (lambda: Game(players=5), "2 to 4"),
        (lambda: Game().play(7), "7"),
        (lambda: Game(Rules(dice=Dice(lambda numbers, index: 9, 6))).roll(), "9"),
        (lambda: Rules(dice=Dice(max, 6)).odds(), "dice"),
    ],
)
def test_refusals(make, why):
    with pytest.raises(ValueError, match=why):
        make()


def swap(landing):
    landing.squares.reverse()


def leap(landing):
    landing.squares[landing.seat] += landing.value


def low_roll(numbers, index):
    return numbers.randint(1, 2)


def test_effects_and_dice_of_ones_own():
    game = Game(Rules(Board("size 20\nswap 4", [Effect("swap", swap)])))
    game.play(2)
    game.play(4)
    assert game.squares == (4, 2)

    own = Board("size 20\nleap 4 5", [Effect("leap", leap, solitary=True)])
    odds = Rules(own, Dice(low_roll, weights=[1, 1])).odds()
    assert odds.mean == pytest.approx(Rules(Board("size 20\nladder 4 9"), "d2").odds().mean)


def finish(game):
    while not game.is_over():
        yield game.roll()


def test_a_copy_goes_on_with_the_same_rolls():
    rules = Rules(Board("size 20\nleap 4 5", [Effect("leap", leap)]), Dice(low_roll, 2))
    assert rules == pickle.loads(pickle.dumps(rules)) != Rules()
    assert len({rules, copy.deepcopy(rules), Board.random(seed=1), Board.random(seed=1)}) == 2
    game = Game(rules, players=3, seed=5)
    game.roll()
    twins = copy.copy(game), pickle.loads(pickle.dumps(game)), game
    first, *rest = (list(finish(twin)) for twin in twins)
    assert rest == [first, first]
    assert {steps[0].value for steps in first} == {1, 2}


@pytest.mark.parametrize(
    "misdeed, error",
    [
        (lambda landing: 1 / 0, ZeroDivisionError),
        (lambda landing: landing.squares.clear(), ValueError),
        (lambda landing: landing.squares.__setitem__(0, "far"), TypeError),
        (lambda landing: landing.misses.__setitem__(0, 1 << 70), OverflowError),
    ],
)
def test_an_effect_that_fails(misdeed, error):
    acts = []
    effect = Effect("odd", lambda landing: [act(landing) for act in acts], solitary=True)
    board = Board("size 9\nodd 3", [effect])
    game = Game(Rules(board))
    acts.append(misdeed)
    for action in lambda: game.play(3), game.rules.odds, lambda: Rules(board):
        with pytest.raises(error):
            action()
    assert (game.squares, game.rolls) == ((0, 0), 0)


def test_dice_that_fail():
    game = Game(Rules(dice=Dice(lambda numbers, index: [4][index], 6)))
    game.roll()
    with pytest.raises(IndexError):
        game.roll()
    assert game.squares == (14, 0)


def test_an_effect_that_plays_its_own_game():
    games = []
    effect = Effect("odd", lambda landing: [game.play(3) for game in games])
    games.append(Game(Rules(Board("size 9\nodd 3", [effect]))))
    with pytest.raises(RecursionError):
        games[0].play(3)


def test_a_game_keeps_what_it_needs_and_no_more():
    def effect(landing):
        landing.again = bool(cycle)

    cycle = [Game(Rules(Board("size 9\nodd 3", [Effect("odd", effect)])))]
    alive = weakref.ref(effect)
    vars(cycle[0].rules.board).clear()
    del effect, cycle[0].rules._arguments, cycle[0].rules.board
    gc.collect()
    assert cycle[0].play(3)[-1].kind == "again"
    cycle = None
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize(
    "action, why",
    [
        (lambda: Game(3), "rules must be a plyboard.snakes.Rules, not int"),
        (lambda: Rules("classic"), "board must be a plyboard.snakes.Board, not str"),
        (lambda: Rules(dice=max), "dice must be a plyboard.snakes.Dice"),
        (lambda: Board("size 9", [max]), "each effect must be"),
        (lambda: Dice(6), "a description such as"),
        (lambda: Dice(max), "`highest` or `weights`"),
        (lambda: Rules().odds().quantile(50), "from 0 to 1"),
        (lambda: setattr(Rules(), "finish", "bounce"), "make a new Rules"),
        (lambda: Rules().board.cells.pop(1), "pop"),
    ],
)
def test_mistaken_arguments(action, why):
    with pytest.raises((TypeError, ValueError, AttributeError), match=why):
        action()
