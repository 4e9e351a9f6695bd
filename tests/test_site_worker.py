"""The routes as the static site runs them, with a strategy that arrives a block at a time."""

import json
from itertools import product
from types import SimpleNamespace

import pytest

from letruc.rules import TARGET, Seat
from letruc.strategy.levels import MASTER_FILE
from letruc.web.worker import IN_PROGRESS, NEEDS_BLOCK, Worker, block_name

BLOCKS = {block_name(score, seat): (score, seat) for score in product(range(TARGET), repeat=2) for seat in Seat}


def as_javascript(content):
    return SimpleNamespace(to_bytes=lambda: content)


class Site:
    def __init__(self, database, level, score):
        self.held, self.waits = {}, []
        self._worker = Worker(str(database), self.held.get)
        self.table = self.ask("attempt", {"deals": f"{level}/{score}/5"})

    def step(self, route, fields):
        body = json.dumps(fields) if isinstance(fields, dict) else fields
        while (reply := json.loads(self._worker.step(1, route, body)))["status"] == IN_PROGRESS:
            pass
        return reply

    def ask(self, route, fields):
        while (reply := self.step(route, fields))["status"] == NEEDS_BLOCK:
            self.waits.append(name := reply["answer"]["block"])
            self.held[name] = as_javascript(MASTER_FILE.packed_block(*BLOCKS[name]))
        assert reply["status"] == 200, reply
        return reply["answer"]

    def first_move(self):
        return {"revision": self.table["revision"], "move": self.table["moves"][0]["move"], "finish": True}


@pytest.fixture
def site(tmp_path):
    yield lambda level, score: Site(tmp_path / "matches.db", level, score)
    MASTER_FILE.use_block_source(MASTER_FILE.packed_block, cache_size=None)


def test_a_table_names_its_own_block_and_then_those_that_the_round_can_lead_to(site):
    scores = [name.removesuffix("-computer.bin") for name in site("master", "10-3").table["next_blocks"]]
    assert scores == ["10-3", "11-3", "10-4", "10-5"]


def test_a_damaged_block_is_reported_and_the_move_is_not_made(site):
    game = site("master", "3-4")
    game.held["3-4-computer.bin"] = as_javascript(b"<html>Please log in")
    assert game.step("move", game.first_move())["answer"] == {"block": "3-4-computer.bin", "is_damaged": True}
    assert game.ask("table", {})["revision"] == game.table["revision"]


@pytest.mark.parametrize("level", ["master", "shark"])
def test_every_block_that_a_move_waits_for_was_named_ahead_and_a_review_waits_once_for_each(site, level):
    game = site(level, "9-9")
    while not game.table["verdict"]:
        named, game.waits = game.table["next_blocks"], []
        game.table = game.ask("move", game.first_move())  # it would be stale, had half of it been made before a wait
        assert set(game.waits) <= set(named)

    game.held.clear()
    MASTER_FILE.block.cache_clear()
    game.waits = []
    game.ask("review", {"id": game.table["id"]})
    assert len(game.waits) == len(set(game.waits)) > 0
