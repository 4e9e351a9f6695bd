"""What a player waits for: start-up, the computer, hints, reviews, the history and the server."""

import http.client
import json
import lzma
import random
import re
import subprocess
import sys
import threading
import time
from itertools import product
from pathlib import Path
from statistics import median

from timing import BARE_IMPORTS, LETRUC, floor, fresh_home, report, run, seconds

BARE = "the bare imports"
LONG_MATCH = "11"  # a seed whose match, with no raises, goes to 12-11


def start_up():
    ours, bare = [], []
    for seed in range(21):
        with fresh_home():
            ours.append(run([*LETRUC, "--seed", str(seed)], "1\n"))
        bare.append(run(BARE_IMPORTS)[0])
    report(
        "start, first trick and exit", median(took for took, _ in ours), round(2 * median(bare), 3), BARE, median(bare)
    )
    print(f"  peak memory: {max(size for _, size in ours):.0f} MB")


def computer_move():
    from letruc import ComputerPlayer, GameManager, Seat

    player, times = ComputerPlayer(), []
    for score in product(range(12), repeat=2):
        game = GameManager(player, player, score=score)
        times += [seconds(game.step) for _ in Seat]
    packed = lzma.compress(bytes(random.choices(range(4), [90, 5, 3, 2], k=1_000_000)))
    report(
        "the computer's slowest move, loading included",
        max(times),
        0.03,
        "unpacking 1 MB",
        seconds(lzma.decompress, packed),
    )


def first_hint(level, seed):
    with subprocess.Popen(
        [*LETRUC, "--level", level, "--seed", str(seed)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as game:

        def wait_for_prompt():
            shown = b""
            while not shown.endswith(b"move> "):
                shown += game.stdout.read(4096)

        wait_for_prompt()
        game.stdin.write(b"hint\n")
        took = seconds(wait_for_prompt)
        game.communicate()
    return took


def coach():
    with fresh_home():
        hints = [first_hint(level, seed) for level in ("novice", "club", "master") for seed in range(5)]
        bare = floor()
        report("the first hint, median", median(hints), 3 * bare, BARE, bare)
        report("  slowest", max(hints), 3 * bare, BARE, bare)
        run([*LETRUC, "--seed", LONG_MATCH], "1\n" * 200)
        report("the review of a 23-round match", run([*LETRUC, "review"])[0], 5, BARE, floor())


def shark_review():
    with fresh_home() as home:
        run([*LETRUC, "--level", "shark", "--seed", LONG_MATCH], "1\n" * 200)
        record = subprocess.run([*LETRUC, "export"], capture_output=True, check=True).stdout
        (file := Path(home, "shark.txt")).write_bytes(record)
        name, bare = f"the review of a shark match of {record.count(b'Round ')} rounds", floor()
        report(f"{name}, from a file", run([*LETRUC, "review", file])[0], 5, BARE, bare)
        report("  played here, the first time", run([*LETRUC, "review"])[0], None, BARE, bare)
        report("  and again", run([*LETRUC, "review"])[0], 0.5, BARE, bare)


def drills():
    import random

    from letruc.coach.categories import Theme
    from letruc.saves.store import Store
    from letruc.service.jobs import finish
    from letruc.service.practice import drill

    with fresh_home():
        dice, bare = random.Random(1), floor()
        finish(drill(Store(), None))
        for theme in (None, *Theme):
            times = [seconds(finish, drill(Store(), theme, rng=dice)) for _ in range(30)]
            report(f"the next drill on {theme or 'any theme'}, median", median(times), 3 * bare, BARE, bare)
            report("  slowest", max(times), 3 * bare, BARE, bare)


def history():
    import sqlite3

    from letruc.saves.database import database_path

    for matches in (10_000, 100_000):
        with fresh_home():
            run([*LETRUC, "--new"], "1\n" * 200)
            run([*LETRUC, "review"])
            with sqlite3.connect(database_path()) as connection:
                rest = connection.execute("SELECT * FROM matches").fetchone()[1:]
                marks = ", ".join("?" * len(rest))
                connection.executemany(f"INSERT INTO matches VALUES (NULL, {marks})", [rest] * (matches - 1))
                connection.execute("REPLACE INTO reviews SELECT matches.id, decisions FROM matches, reviews")
                columns = "matches.id, rule, occasions, broken, cost, theme, move"
                connection.execute(f"REPLACE INTO rule_counts SELECT {columns} FROM matches, rule_counts")
            connection.close()
            for command, budget in [("history", matches / 20_000), ("stats", matches / 20_000), ("--new", None)]:
                took = median(run([*LETRUC, command], "")[0] for _ in range(3))
                report(f"letruc {command} with {matches:,} matches", took, budget, BARE, floor())


def records():
    from letruc.saves.notation.reader import read_records

    with fresh_home() as home:
        run([*LETRUC, "--seed", LONG_MATCH], "1\n" * 200)
        text = subprocess.run([*LETRUC, "export"], capture_output=True, check=True).stdout
        for filler in (b"\r", b"# ", b"round ", b"h 7 c "):
            short, long = (seconds(read_records, text + b"Cheers " + filler * count) for count in (100_000, 1_000_000))
            report(f"a record followed by a million times {filler}", long, None, "a tenth as many", short)
        Path(home, "many.txt").write_bytes(text * 10_000)
        report(
            "importing 10,000 long records", run([*LETRUC, "import", Path(home, "many.txt")])[0], None, BARE, floor()
        )


def server():
    with fresh_home():
        for seed in (LONG_MATCH, "12", "13"):  # a review is worked out only once, so each needs a match
            run([*LETRUC, "--seed", seed], "1\n" * 200)
        with subprocess.Popen([*LETRUC, "web", "--no-browser", "--port", "0"], stdout=subprocess.PIPE) as process:
            port = int(re.search(rb":(\d+)/", process.stdout.readline())[1])

            def ask(route, body=None):
                connection = http.client.HTTPConnection("127.0.0.1", port)
                connection.request("POST" if body else "GET", f"/api/{route}", body and json.dumps(body))
                return json.load(connection.getresponse())

            def moves(go_on):
                times, table = [], ask("new", {"level": "master"})
                while go_on(times):
                    if table["verdict"]:
                        table = ask("new", {"level": "master"})
                    began = time.perf_counter()
                    table = ask("move", {"revision": table["revision"], "move": random.choice(table["moves"])["move"]})
                    times.append(time.perf_counter() - began)
                return times

            idle = median(seconds(ask, "manual") for _ in range(50))
            calm = moves(lambda times: len(times) < 500)
            reviewing = threading.Thread(target=lambda: [ask("review", {"id": match_id}) for match_id in (1, 2, 3)])
            reviewing.start()
            busy = moves(lambda times: reviewing.is_alive())
            process.terminate()
    for name, times in [("a move in the browser", calm), ("a move during a review", busy)]:
        report(f"{name}, median", median(times), 0.02, "an idle request", idle)
        report(f"{name}, slowest", max(times), 0.1, "an idle request", idle)


if __name__ == "__main__":
    for benchmark in (start_up, computer_move, coach, shark_review, drills, history, records, server):
        if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
            benchmark()
