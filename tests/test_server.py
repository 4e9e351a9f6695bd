import json
import random
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import page_types
import pytest
from helpers import FIXTURES, ROOT, Client, Random, add_match, deal, recorded, run

from letruc.record import Record
from letruc.saves.notation.writer import write_record
from letruc.saves.store import Store
from letruc.service.session import Session


def first_move(table):
    return {"revision": table["revision"], "move": table["moves"][0]["move"]}


def test_replies_hold_no_seed_and_no_hidden_card(client, home):
    """Each reply must be what it would be had the computer held other unplayed cards."""
    dice = random.Random(1)
    for level in ("novice", "club", "master"):
        table = client.ask("new", {"level": level})
        while not table["verdict"]:
            stored = Store().last_played()
            record = stored.record
            replies = [table, client.ask("history"), client.ask("export", {"id": stored.id})["text"]]
            assert str(record.seed) not in json.dumps(replies)
            assert f"Round {len(record.deals)}:" not in replies[2]

            dealt, steps = list(record.replay().rounds)[-1]
            shown = [trick.cards[1] for trick in steps[-1].after.board.tricks if trick.cards] if steps else []
            spare = [
                card for card in deal("9 10 J", "Q K A")[dice.randrange(2)] if [*shown, *dealt.hands[0]].count(card) < 4
            ]
            if len(hand := (shown + spare)[:3]) == 3:
                twin = record._replace(deals=(*record.deals[:-1], (dealt.hands[0], tuple(sorted(hand)))))
                session = Session(Store(home / "none.db"))
                session.table.follow_last_played(partial(stored._replace, record=twin, replay=twin.replay()))
                assert Client(session).ask("table") == table
            table = client.ask("move", {"revision": table["revision"], "move": dice.choice(table["moves"])["move"]})
        assert table["seed"] == str(record.seed)


def test_a_hint_does_not_depend_on_the_computers_cards(client):
    hints = []
    for theirs in ("9 9 10", "7 7 8"):
        add_match(Record("master", (0, 0), 1, (deal("J K 8", theirs),)), "practice")
        hints.append(client.ask("hint", {"revision": client.ask("table")["revision"]}))
        hints[-1] = client.ask("why", {"key": hints[-1]["key"]}) | hints[-1] | {"key": None}
    assert hints[0] == hints[1]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.com"}, {"Origin": "http://example.com"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}],
)
def test_other_sites_are_refused(server, headers):
    table = server.ask("table")
    assert server.send("/", headers=headers).status == 403
    assert server.send("/api/move", first_move(table), headers).status == 403
    assert server.ask("table") == table


@pytest.mark.parametrize(
    ("site", "status"), [("cross-site", 403), ("same-site", 403), ("same-origin", 200), ("none", 200)]
)
def test_a_request_with_no_origin_is_judged_by_its_fetch_site(server, site, status):
    assert server.send("/api/table", headers={"Sec-Fetch-Site": site}).status == status
    assert server.send("/", headers={"Sec-Fetch-Site": site}).status == 200  # a link from elsewhere opens the page


def test_the_page_is_small_and_loads_nothing_from_elsewhere(server):
    assert "default-src 'self'" in server.send("/").getheader("Content-Security-Policy")
    assert sum(path.stat().st_size for path in (ROOT / "src/letruc/web/static").rglob("*.*")) < 300_000


def test_bad_requests_name_the_cause_and_change_nothing(server):
    table = server.ask("table")
    here = table["revision"]
    for route, body, status, cause in [
        ("move", b"{", 400, "not JSON"),
        ("move", b"\xff", 400, "not JSON"),
        ("move", b"[" * 999, 400, "not JSON"),
        ("move", b"[]", 400, "object"),
        ("move", {"revision": here, "move": 7}, 400, "move"),
        ("move", {"revision": here, "move": "fold"}, 422, "not legal"),
        ("move", {"revision": "old", "move": "two more"}, 409, "moved on"),
        ("move", b" " * 2000, 413, "at most"),
        ("new", {"level": "expert"}, 422, "club"),
        ("resume", {"id": 10**30}, 404, "no match"),
        ("review", {"id": True}, 400, "id"),
        ("upload", b"<b>", 422, "No record"),
        ("upload", b"#" * 50_000_001, 413, "50 MB"),
        ("history", {"before": "x"}, 400, "number"),
        ("delete", {"id": 5}, 404, "no match"),
        ("why", {"key": "match/0/1"}, 422, "no such position"),
        ("why", {"key": "typed/master/0-0/9 9/"}, 422, "cannot be"),
        ("retry", {"key": "match/0/0", "seed": 1, "moves": "fold"}, 422, "not legal"),
        ("drill", {"topic": "luck"}, 422, "bluffing"),
        ("nothing", None, 404, "Not Found"),
    ]:
        response = server.send(f"/api/{route}", body)
        assert (response.status, cause in json.loads(response.text)["error"]) == (status, True), (route, response.text)
    assert server.ask("table") == table
    assert server.ask("history")["matches"] == []


def test_a_move_sent_many_times_is_played_once(server):
    move = first_move(server.ask("table"))
    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(pool.map(lambda _: server.send("/api/move", move).status, range(6)))
    assert statuses == [200] + [409] * 5


def test_a_match_passes_between_the_terminal_and_the_browser(client, letruc):
    letruc("--seed", 7, typed="1\n")
    table = client.ask("move", first_move(client.ask("table")))
    assert "Trick 3" in letruc(typed="1\n").out
    assert client.request("move", first_move(table)).status == 409
    letruc("--seed", 7, typed="1\n1\n1\n")
    assert client.ask("export", {"id": 1})["text"] == letruc("export", 2).out


def test_a_restart_loses_nothing_and_ctrl_c_is_clean(server):
    table = server.ask("move", first_move(server.ask("table")))
    assert (server.stop(), server.process.returncode) == ("", 0)
    server.start()
    assert server.ask("table") == table


def test_a_record_is_uploaded_once_and_reviewed(server):
    data = (FIXTURES / "version-1.txt").read_text().encode("utf-16")
    assert "Imported as match 1." in server.ask("upload", data)["message"]
    assert "Already stored, as match 1." in server.ask("upload", data)["message"]
    assert server.ask("review", {"id": 1})["points"]


def test_with_nowhere_to_save_it_warns_and_plays_on(client, home):
    home.write_text("a file in the way")
    table = client.play()
    assert "not being saved" in table["warning"]
    assert table["scene"]["tricks"][0]


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        ran = run("web", "--no-browser", "--port", port)
    assert ran.returncode == 1
    assert port in ran.stderr


def test_a_deleted_match_leaves_the_table_for_good(client, letruc):
    table = client.play()
    letruc("delete", 1, "--yes")
    assert client.request("move", first_move(table)).status == 409
    assert (client.play()["id"], len(Store().history())) == (2, 1)


def test_the_history_comes_a_hundred_at_a_time(client):
    text = "".join(write_record(recorded(Random(seed), "club", seed, (11, 11))) for seed in range(101))
    client.play()
    client.ask("upload", text.encode())
    first, rest = client.ask("history"), client.ask("history", {"before": 3})
    assert (len(first["matches"]), first["more"], rest["more"]) == (100, True, False)
    assert [(match["id"], match["on_table"]) for match in rest["matches"]] == [(2, False), (1, True)]
    assert client.ask("export-all", {})["text"].count('"moves"') == 102


def test_the_pages_types_are_those_of_the_routes():
    assert page_types.TARGET.read_text(encoding="utf-8") == page_types.declarations()
