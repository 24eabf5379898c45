"""No statement reads a whole table that grows, as each store plans it on a large database.

The statements are the string constants in the object files of src/store/tables, so that a new one
cannot be left out."""

import contextlib
import json
import re
import sqlite3

import postgres
import pytest
from program import BUILD

from server import ON_POSTGRES, numbers, run_sql

ROWS = 20_000
CONTENTS = {
    "players": "'p' || i, 'P' || i, 'p' || i, 'c' || i, i / 19990, 0, i, NULL, 0, 0, i, NULL",
    "groups": "'r' || i, 'R' || i, 0, 'k' || i, i",
    "memberships": "'r' || (i / 30), 'p' || i, 0",
    "tokens": "i, 'h' || i, 't' || i, 'p' || i, NULL, i",
    "games": "i, 'g' || i, 'chess', '', '{}', 2, 0, 0, i, 0, NULL, NULL, 2, 1, 0, '', 9, 5, i, i,"
    " 60, 0, 0, 0",
    "events": "i, i - 1, i, 1, 0, '{}'",
    "seats": "i, 0, 'p' || (i / 10), 1, 0, NULL, 1, 0, 0, i, 1",
    "chat": "i, i, 'p' || i, 0, 'hello', i",
    "mutes": "'p' || i, 'p' || (i + 1)",
    "reports": "i, 'p' || i, i % 2",
    "changes": "i, 0, 'g' || i, i, NULL, NULL",
    "assignments": "i, 'k' || i, 0, 0, 't' || i, 1, 1",
    "tournaments": "i, 't' || i, 'p' || i, NULL, 'g' || i, i, 1, 1, '', '', '', 0, 0, 2, 1, 1, 2,"
    " 0",
    "tournament_events": "'t' || (i / 10), i, '{}'",
    "entrants": "'t' || (i / 10), i, 'p' || i, 0, 0",
    "rulings": "'t' || (i / 10), 1, i",
    "studies": "'s' || i, 'p' || (i / 5), 'k' || i, '', 2, 'r' || (i / 5), 1, 1, i",
    "chapters": "'c' || i, 's' || (i / 10), NULL, i, 1, NULL, '', '', '', 0, 1, '*'",
    "homework": "i, 'w' || i, 'p' || (i / 5), 'k' || i, 's', 'r' || (i / 5), '', '', 9, i, '[]'",
    "exercises": "i / 10, i, '', '*'",
    "attempts": "i / 100, 'p' || (i / 10), i, 1, 0, 0, 1, '', '', ''",
    "lessons": "'r' || i, 'p1', i, 'k', 0, i, NULL, 1, '{}', 1, 1, 0, 1, ''",
    "lesson_games": "'r' || (i / 10), 1, i, 'p' || i, NULL, 'k' || i, NULL",
    "hints": "'r' || (i / 10), 'p' || i, 'p' || (i / 10), '', '', '[]'",
    "outbox": "i, 'ratings', i",
    "outages": "i, i",
    "rated_results": "'k' || i, i, 'standard', 'p' || i, 'p1', 2, i, NULL, NULL",
    "log": "i, i, 'p1', 'player_muted', 'p' || i, NULL, NULL, NULL, NULL",
}

# These hold only what is going on now.
SMALL_TABLES = {"live", "seeks", "heartbeat", "consumers", "nodes", "interests"}
SMALL_TABLES |= {"settings", "host_link"}
SMALL_TABLES |= {"access_version"}
SMALL_INDEXES = {"hosts", "games_in_lobby", "games_running", "games_needing_maker", "bots_by_name"}
SMALL_INDEXES |= {"tournaments_open"}

# The host's list of all players has to read them all.
MAY_SCAN = re.compile(r"FROM players p WHERE name IS NOT NULL ORDER BY")


def statements():
    found = set()
    for file in BUILD.glob("CMakeFiles/*/src/store/tables/*.o*"):
        pattern = rb"(?:SELECT|INSERT|UPDATE|DELETE|WITH) [ -~]+(?=\0)"
        if file.suffix != ".d" and file.stem != "schema.c":
            found.update(text.decode() for text in re.findall(pattern, file.read_bytes()))
    assert len(found) > 60
    return sorted(found)


def sqlite_scans(db, statement):
    if re.search(r"\b(interests|nodes)\b|^WITH added|ANY\(", statement):
        return []  # only for PostgreSQL
    values = dict.fromkeys(re.findall(r"\$(\d+)", statement))
    with contextlib.closing(sqlite3.connect(db)) as connection:
        steps = [row[3] for row in connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)]
    tables = {name: table for table, name in re.findall(r"(?:FROM|JOIN) (\w+) (\w)\b", statement)}
    inner = {
        name for step in steps for name in re.findall(r"(?:CO-ROUTINE|MATERIALIZE) (\S+)", step)
    }
    scans = (re.match(r"SCAN (\S+)(?: USING .*INDEX (\w+))?|.*(AUTOMATIC)", step) for step in steps)
    return [
        scan[0]
        for scan in scans
        if scan
        and not {scan[1], tables.get(scan[1])} & (SMALL_TABLES | inner | {"CONSTANT"})
        and scan[2] not in SMALL_INDEXES
    ]


def steps_of(plan):
    yield plan
    for inner in plan.get("Plans", []):
        yield from steps_of(inner)


def postgres_scans(db, statement):
    """With the settings of the driver's sessions."""
    count = max(map(int, re.findall(r"\$(\d+)", statement)), default=0)
    values = f"({', '.join(['NULL'] * count)})" if count else ""
    types = "(bigint, bigint)" if statement.startswith("WITH added") else ""  # not deducible
    ways = ("seqscan", "hashjoin", "mergejoin", "bitmapscan")
    plan = postgres.common().sql(
        *(f"SET enable_{way} = off" for way in ways),
        "SET plan_cache_mode = force_generic_plan",
        f"PREPARE it {types} AS {statement}",
        f"EXPLAIN (COSTS off, FORMAT json) EXECUTE it{values}",
        database=postgres.database_of(db),
    )
    return [
        step["Relation Name"]
        for step in steps_of(json.loads(plan)[0]["Plan"])
        if step["Node Type"].endswith("Scan")
        and step.get("Relation Name", "live") not in SMALL_TABLES
        and step.get("Index Name") not in SMALL_INDEXES
        and "Index Cond" not in step
    ]


@pytest.fixture
def large(start_server):
    server = start_server()
    server.stop()
    for table, values in CONTENTS.items():
        run_sql(server.db, f"{numbers(ROWS)} INSERT INTO {table} SELECT {values} FROM n")
    if ON_POSTGRES:
        run_sql(server.db, "ANALYZE")
    return server.db


def test_no_statement_scans_a_table_that_grows(large):
    scans = postgres_scans if ON_POSTGRES else sqlite_scans
    assert scans(large, "SELECT id FROM players WHERE blocked = 1")
    found = {text: scans(large, text) for text in statements() if not MAY_SCAN.search(text)}
    assert not {text: steps for text, steps in found.items() if steps}
