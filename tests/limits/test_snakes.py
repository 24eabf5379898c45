"""The limits of a snakes analysis in docs/limits.md, on boards that can be worked out on paper."""

import json
import math

import pytest
from capped import run_capped, without_sanitizers

pytestmark = without_sanitizers


def analyze(board, weights, folder, *more):
    arguments = ["snakes", "analyze", "--board", "input", "--dice", f"weights:{weights}", *more]
    return run_capped(arguments, board, folder)


def geometric(mean, folder, *more):
    """A 2 finishes and a 3 stays put, so every turn has the same chance."""
    return analyze("size 2", f"0,1,{mean - 1}", folder, *more)


def test_a_mean_of_a_million_turns(tmp_path):
    status, output = geometric(999_999, tmp_path, "--json")
    assert status == 0 and json.loads(output)["mean"] == pytest.approx(999_999, abs=0.01), output
    status, output = geometric(1_000_001, tmp_path)
    assert status == 1 and "over a million turns" in output, output


def test_one_player_in_a_thousand_million_must_finish(tmp_path):
    """A first roll of 3 finishes. After a 2 the token needs a 1, which the die lacks."""
    status, output = analyze("size 3", "0,999999,0.001", tmp_path)
    assert status == 0, output
    status, output = analyze("size 3", "0,1000001,0.001", tmp_path)
    assert status == 1 and "fewer than one player in a thousand million" in output, output


def test_two_million_turns_are_followed(tmp_path):
    """The token swings between two squares until it rolls a 4, so the chances never settle into a
    geometric tail. They are followed until 10^-17 is left: for ln(10^17) = 39.144 times the mean,
    which is 1,999,900 turns or 2,000,100."""
    swing = "size 4\nsnake 3 1"
    status, output = analyze(swing, "51090,0,0,1", tmp_path, "--finish", "overshoot", "--json")
    assert status == 0 and json.loads(output)["mean"] == pytest.approx(51091), output
    status, output = analyze(swing, "51095,0,0,1", tmp_path, "--finish", "overshoot")
    assert status == 1 and "at turn 2000000," in output, output


@pytest.mark.parametrize(("mean", "cut"), [(43_400, False), (43_500, True)])
def test_a_csv_has_a_million_rows(mean, cut, tmp_path):
    """It goes on until one player in 10^10 is left, which here is within 0.2% of that many."""
    status, output = geometric(mean, tmp_path, "--csv", "odds.csv")
    assert status == 0 and ("the CSV stops at turn 1000000," in output) == cut, output
    rows = (tmp_path / "odds.csv").read_bytes().count(b"\n") - 1
    assert rows == (1_000_000 if cut else pytest.approx(mean * math.log(1e10), rel=0.0005))
    (tmp_path / "odds.csv").unlink()
