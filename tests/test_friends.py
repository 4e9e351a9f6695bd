"""A group chat: several players on one set of deals, on several devices, in any order."""

import re
from datetime import date, timedelta
from itertools import permutations

import pytest
from helpers import FIRST_CARDS, FIXTURES, Client, Random, locked

from letruc.record import DealSet
from letruc.saves.links import challenge_link
from letruc.saves.store import Store
from letruc.service.session import Session

DAY = "2026-03-01"
DEALS = DealSet.of_day(date.fromisoformat(DAY))


class Device(Client):
    def __init__(self, path=None):
        super().__init__(Session(Store(path)))

    def begin(self, day=DAY):
        return self.ask("daily", {"day": day, "today": day})

    def finish(self, style):
        self.session.table.seat(Random(style)).play()
        return self

    def play_day(self, style, day=DAY):
        self.begin(day)
        return self.finish(style)

    def text(self, day=DAY, **name):
        shared = self.ask("share", {"day": day, **name})
        return "\n".join([*shared["lines"], f"https://a.example/#{shared['link']}"])

    def standings(self, *fields):
        rows = self.ask("standings", {"deals": f"master/7-7/{DEALS.seed}"})["rows"]
        return [tuple(row[field] for field in fields) for row in rows]

    def result(self):
        return self.ask("daily-result", {"day": DAY})

    def take_history_of(self, other):
        self.ask("upload", other.ask("export-all")["text"])


@pytest.fixture
def device(tmp_path):
    return lambda name: Device(tmp_path / f"{name}.db")


@pytest.fixture
def anas(device):
    return device("ana").play_day(1).text(name="Ana")


def test_three_players_end_with_the_same_standings_whoever_opens_what_first(device):
    players = {name: device(name) for name in ("Ana", "Bo", "Cy")}
    chat = []
    for style, (name, player) in zip((1, 2, 2), players.items(), strict=True):  # two make the very same moves
        for message in chat:
            assert not player.ask("follow", message)["has_played"]
        chat.append(player.play_day(style).text(name=name))
    seen = set()
    for (name, player), order in zip(players.items(), permutations(chat), strict=False):
        assert player.ask("follow", "\n".join(order))["has_played"]
        rows = player.standings("place", "name", "lost", "details")
        seen.add(tuple((place, name if who == "You" else who, *rest) for place, who, *rest in rows))
    [rows] = seen
    assert sorted(who for _place, who, *_rest in rows) == list(players)
    assert len({place for place, *_rest in rows}) == 2
    assert all(details.endswith("No hints.") for *_rest, details in rows)


def test_a_total_over_100_percent_is_explained_wherever_it_is_shown(letruc, device, anas):
    def explains(player):
        standings = player.ask("standings", {"deals": f"master/7-7/{DEALS.seed}"})
        return ["can pass 100%" in told for told in (" ".join(player.result()["notes"]), standings["note"])]

    careful, wasteful = device("ana"), Device().play_day(2)
    assert careful.result()["lost"] < 1 < wasteful.result()["lost"]
    assert (explains(careful), explains(wasteful)) == ([False, False], [True, True])
    careful.ask("follow", wasteful.text())
    assert explains(careful) == [False, True]
    assert letruc("share").text.count("can pass 100%") == 1
    assert "can pass 100%" in letruc("import", "-", typed=anas).text


def test_each_row_opens_its_review_and_moves_with_the_history(device, anas):
    me, new_phone = device("me").play_day(2), device("new")
    me.ask("follow", anas)
    for lost, match, link in me.standings("lost", "match", "link"):
        review = me.ask("review", {"id": match or me.ask("watch", {"link": link})["id"]})
        assert ["Your choices", f"-{lost}"] in review["account_rows"]
    new_phone.take_history_of(me)
    assert new_phone.standings("name", "lost", "details") == me.standings("name", "lost", "details")
    assert me.result()["help_note"] == "No hints."


def test_two_challenges_of_an_earlier_release_give_both_results(device):
    me = device("me")
    for result in (("12-9", 100, 30), ("8-12", -50, 400)):
        me.ask("attempt", {"deals": me.ask("follow", challenge_link(["master", "7-7", DEALS.seed, *result]))["deals"]})
    assert me.finish(1).ask("table")["standings"]
    assert {("A friend", "3.0%"), ("A friend", "40.0%")} < set(me.standings("name", "lost"))
    assert len(me.ask("history")["matches"]) == 1


@pytest.mark.parametrize("watches", [False, True])
def test_opening_a_link_shows_no_card_and_only_watching_is_help(device, anas, watches):
    me = device("me")
    opened = me.ask("follow", anas)
    assert re.fullmatch(r"Ana played the daily match of 2026-03-01\. (Won|Lost) \d+-\d+\.", opened["lines"][0])
    assert (me.ask("history")["matches"], me.standings("name")) == ([], [])
    if watches:
        me.ask("review", me.ask("watch", {"link": opened["link"]}))
    assert me.play_day(2).result()["help_note"] == ("With help." if watches else "No hints.")


def test_your_own_link_is_your_result_and_a_second_try_is_not_ranked(device):
    me, friend = device("me").play_day(1), device("friend").play_day(3)
    links = [me.text(), me.text(name="Me"), me.ask("share", {"id": me.play_day(2).ask("table")["id"]})["link"]]
    assert me.ask("follow", links[0])["lines"] == ["This link is your own result."]
    for player in (me, friend):
        assert "not ranked" in " ".join(player.ask("follow", " ".join(links))["lines"])
    assert (me.standings("name"), sorted(friend.standings("name"))) == ([("You",)], [("Me",), ("You",)])


def test_a_friend_who_is_a_day_ahead_opens_that_day(letruc, device):
    tomorrow = str(date.today() + timedelta(1))
    assert "not open yet" in letruc("daily", tomorrow).err
    told = letruc("import", "-", typed=device("ana").play_day(1, tomorrow).text(tomorrow, name="A\x1b[2Jna")).text
    assert ("A[2Jna played" in told, f"To play: letruc daily {tomorrow} To watch A[2Jna: letruc review f1" in told) == (
        True,
        True,
    )
    assert re.search(r"Standings.*A\[2Jna .* \[review.f1\]", letruc("daily", tomorrow, typed=FIRST_CARDS).text)
    assert "someone else's match" in letruc("review", "f1").text


def test_the_terminal_shares_and_plays_any_deals(letruc, tmp_path, monkeypatch):
    letruc("--level", "club", "--score", "10-10", typed=FIRST_CARDS)
    link = re.search(r"^#(\S+)$", letruc("share", "--name", "Ana").out, re.M)[1]
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "friend"))
    command = re.search(r"To play: letruc (.*)", letruc("import", link).out)[1]
    played = letruc(*command.split(), typed=FIRST_CARDS).text
    assert len(re.findall(r"1\. +[\d.]+% (?:Ana|You) ", played)) == 2


@pytest.mark.parametrize("rounds", [1, 99])
def test_importing_a_friends_record_of_an_unplayed_day_prints_no_hand(letruc, device, rounds):
    ana = device("ana")
    ana.begin()
    ana.play(3 * rounds)
    told = letruc("import", "-", typed=ana.ask("export", {"id": 1})["text"]).text
    assert ("you held" in told, "counts as help" in told) == (False, True)
    assert Device().ask("history")["matches"][0]["is_spoiler"]
    letruc("review", 1)
    assert "With help." in letruc("daily", DAY, typed=FIRST_CARDS).text


def test_a_bad_link_is_named_and_spoils_nothing_else_in_the_text(letruc, client, anas):
    chat = f"My result-2026-december was bad: #{anas.rpartition('#')[2][:25]}\nHers:\n{anas}"
    history = (FIXTURES / "history-3.txt").read_text()
    for told in (letruc("import", "-", typed=history + chat).text, " ".join(client.ask("follow", chat)["lines"])):
        assert ("Ana played the daily" in told, told.count("A link was left out"), "newer" in told) == (True, 1, False)


def test_meeting_the_days_cards_at_another_level_is_help(letruc):
    letruc("--level", "club", "--seed", DEALS.seed, typed="1\n")
    assert "With help." in letruc("daily", DAY, typed=FIRST_CARDS).text


def test_switching_the_coach_is_no_help(letruc):
    assert "No hints." in letruc("daily", DAY, typed="coach\ncoach\n" + FIRST_CARDS).text


def test_a_hint_under_a_lock_or_on_another_device_is_help(device, home, monkeypatch):
    monkeypatch.setattr("letruc.saves.database.LOCK_TIMEOUT_SECONDS", 0)
    first, second = Device(), device("second")
    table = first.begin()
    with locked(home):
        first.ask("hint", {"revision": table["revision"]})
    first.ask("table")
    assert Device().session.first_attempt(DEALS).had_help
    second.play_day(1).take_history_of(first)
    assert (second.result()["help_note"], len(second.ask("history")["matches"])) == ("With help.", 1)


@pytest.mark.parametrize("then", ["one move", "finish"])
def test_the_first_to_finish_stands_on_both_devices(device, then):
    late, early = device("late"), device("early")
    late.begin()
    standing = early.play_day(1).result()
    late.ask("hint", {"revision": late.ask("table")["revision"]})
    late.play(1 if then == "one move" else 99)
    for one, other in permutations([late, early]):
        one.take_history_of(other)
        assert one.result() | {"id": None} == standing | {"id": None}
        assert "Streak: 1 day." in one.ask("calendar", {"today": DAY})["record"]


def test_the_calendar_has_the_days_the_best_streak_and_the_spread(device):
    me = device("me")
    for day in ("2026-03-01", "2026-03-02", "2026-03-05"):
        me.play_day(1, day).ask("daily-result", {"day": day})
    calendar = me.ask("calendar", {"today": "2026-03-05"})
    assert calendar["record"] == ["Played: 3 days.", "Streak: 1 day.", "Best streak: 2 days."]
    assert sum(days for _label, days in calendar["spread"]) == 3


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "0000-00-00", "2026-02-30", ""])
def test_no_date_in_a_request_is_an_internal_error(client, day):
    for route in ("calendar", "daily", "daily-result", "share"):
        for today in (day, DAY):
            assert client.request(route, {"day": day, "today": today}).status in (200, 404, 422)


@pytest.mark.parametrize("source", ["version-3-challenge.db", "history-2-challenge.txt"])
def test_a_challenge_that_release_1_2_stored_is_in_the_standings(letruc, home, source):
    if source.endswith(".db"):
        home.mkdir()
        (home / "matches.db").write_bytes((FIXTURES / source).read_bytes())
    else:
        letruc("import", FIXTURES / source)
    assert "4.5% A friend Won 12-7. Luck -12.3%." in letruc("share").text
