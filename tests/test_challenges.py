"""A challenge, from its sender to a friend and back."""

import pytest
from helpers import Random, as_match, recorded

from letruc.saves.history_types import MatchResult, Totals
from letruc.saves.store import Store
from letruc.service import history, links
from letruc.service.challenges import Comparison, Role
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.text import comparisons
from letruc.web import routes

SENT, ANSWERED, ANOTHER = (recorded(Random(player), "club", 77, (8, 8)) for player in (1, 2, 3))


def ask(store, route, **fields):
    """Each request has a session of its own, as after a reload."""
    fields = {name: value.encode() if name == "data" else value for name, value in fields.items()}
    answer = routes.answer(Session(store), route, fields)
    return answer if isinstance(answer, dict) else finish(answer)


def answer(store, link, record):
    """Accepts, plays the record's moves, and returns the review."""
    match_id = ask(store, "challenge", data=link)["id"]
    assert ask(store, "challenge", data=link)["id"] == match_id
    assert ask(store, "review", id=match_id)["comparison"] is None
    store.save(as_match(record, "practice")._replace(id=match_id))
    return ask(store, "review", id=match_id)


def figures(review):
    account = dict(review["account_rows"])
    return [account["Luck"], account["Your choices"].lstrip("-")]


def column(comparison, place):
    return [row[place] for row in comparison["rows"]]


@pytest.fixture
def people(tmp_path):
    sender, friend, other = (Store(tmp_path / f"{name}.db") for name in ("sender", "friend", "other"))
    sender.save(as_match(SENT, "practice"))
    return sender, friend, other


def test_both_players_see_both_results_as_their_own_reviews_give_them(people):
    sender, friend, other = people
    link = ask(sender, "share", id=1)["challenge"]
    review = answer(friend, link, ANSWERED)
    ending = review["comparison"]
    assert column(ending, 1)[1:] == figures(review) != figures(ask(sender, "review", id=1)) == column(ending, 2)[1:]
    assert column(ending, 2)[0].endswith("{}-{}".format(*SENT.replay().score))
    for again in (link, ending["reply"]):
        assert ask(friend, "follow", data=again)["comparison"] == ending

    back = ask(sender, "follow", data=ending["reply"])["comparison"]
    assert (back["names"], back["reply"]) == (["You", "Your friend"], None)
    assert (column(back, 1), column(back, 2)) == (column(ending, 2), column(ending, 1))

    answer(other, link, ANOTHER)
    overheard = ask(other, "follow", data=ending["reply"])
    assert (overheard["comparison"]["names"], overheard["has_played"]) == (["Challenger", "Replier"], False)
    assert overheard["comparison"]["rows"] == back["rows"]


def test_the_reply_to_a_challenge_with_only_a_score_is_completed_by_its_sender(people):
    sender, friend, _other = people
    ending = answer(friend, links.share(sender.get(1), None).challenge, ANSWERED)["comparison"]
    assert column(ending, 2)[1:] == ["?", "?"]
    back = ask(sender, "follow", data=ending["reply"])["comparison"]
    assert column(back, 1)[1:] == figures(ask(sender, "review", id=1))


@pytest.mark.parametrize("totals", [None, Totals(-123, 45), Totals(123, 0)])
def test_the_senders_result_moves_with_the_history(people, totals, letruc):
    sender, friend, other = people
    ending = answer(friend, links.share(sender.get(1), totals).challenge, ANSWERED)["comparison"]
    text = finish(history.export_all(friend)).text
    for _again in range(2):
        ask(other, "upload", data=text)
    assert ask(other, "review", id=1)["comparison"] == ending
    assert finish(history.export_all(other)).text == text
    ask(Store(), "upload", data=text)
    assert " ".join(ending["verdict"]) in letruc("review", 1).out


@pytest.mark.parametrize(
    ("role", "repliers", "verdict"),
    [
        (Role.REPLIER, Totals(-100, 90), "You played better. Your friend had more luck."),
        (Role.CHALLENGER, Totals(-100, 90), "Your friend played better. You had more luck."),
        (None, Totals(100, 110), "The challenger played better. The replier had more luck."),
        (Role.REPLIER, Totals(99, 109), "Skill was about even. Luck was about even."),
    ],
)
def test_the_verdict_tells_skill_from_luck_whoever_won(role, repliers, verdict):
    compared = Comparison("club", MatchResult((12, 3), Totals(0, 100)), MatchResult((3, 12), repliers), role)
    assert " ".join(comparisons.verdict(compared)) == verdict
