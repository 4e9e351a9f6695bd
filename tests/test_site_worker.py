"""The routes as the static site runs them, with a strategy that arrives a block at a time."""

import json
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest
from helpers import OF_A_PUPIL

from letruc.rules import TARGET
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.web.worker import IN_PROGRESS, NEEDS_BLOCK, SERVED_SEATS, Worker, block_name

BLOCKS = {
    block_name(file, score, seat): partial(file.packed_block, score, seat)
    for file, seats in SERVED_SEATS.items()
    for score, seat in product(product(range(TARGET), repeat=2), seats)
}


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
            self.held[name] = as_javascript(BLOCKS[name]())
        assert reply["status"] == 200, reply
        return reply["answer"]

    def lose_blocks(self):
        self.held.clear()
        self.waits = []
        for file in SERVED_SEATS:
            file.block.cache_clear()

    def first_move(self):
        return {"revision": self.table["revision"], "move": self.table["moves"][0]["move"], "finish": True}


@pytest.fixture
def site(tmp_path):
    def visit(level, score, memory=()):
        if memory:
            SharkStore(Store(tmp_path / "matches.db")).update_memory(lambda _old: memory, 0)
        return Site(tmp_path / "matches.db", level, score)

    yield visit
    for file in SERVED_SEATS:
        file.use_block_source(file.packed_block, cache_size=None)


def test_a_table_names_its_own_block_and_then_those_that_the_round_can_lead_to(site):
    scores = [name.removesuffix("-computer.bin") for name in site("master", "10-3").table["next_blocks"]]
    assert scores == ["10-3", "11-3", "10-4", "10-5"]


def test_a_damaged_block_is_reported_and_the_move_is_not_made(site):
    game = site("master", "3-4")
    game.held["3-4-computer.bin"] = as_javascript(b"<html>Please log in")
    assert game.step("move", game.first_move())["answer"] == {"block": "3-4-computer.bin", "is_damaged": True}
    assert game.ask("table", {})["revision"] == game.table["revision"]


@pytest.mark.parametrize(("level", "memory"), [("master", ()), ("shark", ()), ("shark", OF_A_PUPIL)])
def test_every_block_that_a_move_waits_for_was_named_ahead_and_a_review_waits_once_for_each(site, level, memory):
    game = site(level, "9-9", memory)
    while not game.table["verdict"]:
        named, game.waits = game.table["next_blocks"], []
        game.table = game.ask("move", game.first_move())  # it would be stale, had half of it been made before a wait
        assert set(game.waits) <= set(named)

    game.lose_blocks()
    game.ask("review", {"id": game.table["id"]})
    assert len(game.waits) == len(set(game.waits)) > 0


def test_a_shark_that_sees_no_pupil_names_the_counter_ahead_but_does_not_wait_for_it(site):
    game = site("shark", "3-4")
    assert game.table["next_blocks"][:3] == ["3-4-computer.bin", "3-4-human.bin", "counter-3-4-computer.bin"]
    game.ask("move", game.first_move())
    assert game.waits == ["3-4-computer.bin", "3-4-human.bin"]


def test_no_move_against_a_countering_shark_is_half_made_or_half_learnt_for_want_of_a_block(site, tmp_path):
    game, store = site("shark", "10-10", OF_A_PUPIL), Store(tmp_path / "matches.db")
    shark = SharkStore(store)

    def stored():
        return store.last_played().record, shark.memory(), shark.ledger(store.last_played())

    game.ask("prepare-round", {})  # with its thinking cached, only the worker's own check can stop the move in time
    while not shark.memory().rounds:
        game.lose_blocks()
        game.held.update({name: as_javascript(BLOCKS[name]()) for name in ("10-10-computer.bin", "10-10-human.bin")})
        before = stored()
        assert game.step("move", game.first_move())["answer"]["block"] == "counter-10-10-computer.bin"
        assert stored() == before
        game.table = game.ask("move", game.first_move())
    assert shark.memory().rounds == len(json.loads(shark.ledger(store.last_played()))) == 1
