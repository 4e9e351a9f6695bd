"""Writes the tables of lessons in docs/solving.md, from the shipped table playing itself."""

import re
from collections import defaultdict
from pathlib import Path

from letruc import Call, Card, ComputerPlayer, GameManager, Seat
from letruc.rules import seen_from

PAGE = Path(__file__).parents[1] / "docs" / "solving.md"
MATCHES = 30_000
FEWEST = 100  # positions behind a figure

RAISE, REMAINDER, PLAY_ON = {Call.TWO_MORE}, {Call.REMAINDER}, {Call.ACCEPT, Call.TWO_MORE}
QUESTIONS = {
    (): [('You call "Two more?"', RAISE), ('You call "My remainder!"', REMAINDER)],
    (Call.TWO_MORE,): [('It plays on after "Two more?"', PLAY_ON)],
    (Call.TWO_MORE, Call.TWO_MORE): [("You play on after its re-raise", PLAY_ON)],
    (Call.REMAINDER,): [('It accepts "My remainder!"', PLAY_ON)],
}
ROWS = [row for questions in QUESTIONS.values() for row, _ in questions]
TABLES = {
    "first": ("First trick, by the middle card of the hand", list(Card)),
    "last": ("A deciding last trick, by the best card left", list(Card)),
    "own": ("Any open trick, by your points", range(12)),
    "other": ("Any open trick, by the computer's points", range(12)),
}

master, shares = ComputerPlayer(), defaultdict(list)


def note(view):
    human, computer = seen_from(view.seat, view.score)
    columns = {"own": human, "other": computer}
    if max(human, computer) < 8 and view.stake == (2 if len(view.calls) == 2 else 1):
        if not view.tricks:
            columns["first"] = view.hand[1]
        elif len(view.tricks) == 2:
            columns["last"] = view.hand[-1]
    policy = master.policy(view)
    for row, calls in QUESTIONS[view.calls]:
        for table, column in columns.items():
            shares[table, row, column].append(sum(policy.get(call, 0) for call in calls))


def study(game):
    """The computer is asked what it would say to either call, whether or not the call is then made."""
    yours, its = game.view(Seat.HUMAN), game.view(Seat.COMPUTER)
    if yours.moves and yours.board.winner is None and yours.calls in QUESTIONS:
        note(yours)
        for call in () if yours.calls else yours.board.legal_calls:
            note(its._replace(board=its.board.after_call(call)))


def figure(seen):
    return f"{100 * sum(seen) / len(seen):.0f}" if len(seen) >= FEWEST else ""


for seed in range(MATCHES):
    game = GameManager(ComputerPlayer(seed=2 * seed), ComputerPlayer(seed=2 * seed + 1), seed=seed)
    while not game.winner:
        study(game)
        game.step()

lines = []
for table, (title, columns) in TABLES.items():
    lines += ["", f"| {title} | {' | '.join(map(str, columns))} |", "|---" + "|--:" * len(columns) + "|"]
    for row in ROWS if table in ("first", "last") else ROWS[:2]:
        lines.append(f"| {row} | {' | '.join(figure(shares[table, row, column]) for column in columns)} |")
tables = "\n".join(["<!-- lessons -->", *lines, "", "<!-- end -->"])
PAGE.write_text(re.sub(r"<!-- lessons -->.*<!-- end -->", lambda _: tables, PAGE.read_text(), flags=re.DOTALL))
