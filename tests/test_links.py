"""Links to a review, and challenges."""

import re

import pytest
from helpers import FIXTURES, Random, add_match, recorded

from letruc.computer.shark.model import MEMORY_SIZE
from letruc.errors import LeTrucError
from letruc.rules import digest
from letruc.saves.history_types import MatchResult, Totals
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import challenges, links
from letruc.service.links import MAX_LENGTH, pack
from letruc.service.session import Session
from letruc.text.transfers import describe_challenge

RECORD = recorded(Random(1), "club", 2**127 + 5, (3, 4))
FULL_MEMORY = tuple(digest("count", place) % 8000 for place in range(MEMORY_SIZE))
SHARK_RECORD = RECORD._replace(level="shark", memory=FULL_MEMORY)
RELEASED = {
    link.rpartition("-")[0]: link for path in sorted(FIXTURES.glob("links-*.txt")) for link in path.read_text().split()
}
TAILS = [">", "&fbclid=IwAR0-x_9", ").", "%20", "%3E", "?utm_source=a", "#x", "_", "-thanks", "see", "…", "&" * 3000]


def shared(record):
    return links.share(StoredMatch.of(record))


def follow(link):
    return links.follow(Store(), link.encode())


@pytest.mark.parametrize("record", [RECORD, RECORD._replace(seed=None), SHARK_RECORD])
def test_a_review_link_brings_the_whole_match_once(record):
    link = shared(record).review
    assert re.fullmatch(r"review-1-[a-z0-9]+", link)
    assert follow(link) == follow(f"{link.upper()}).") == 1
    assert (Store().get(1).record, Store().get(1).is_own) == (record, False)


def test_released_links_still_open():
    assert Store().get(follow(RELEASED["review-1"])).record == RECORD
    assert follow(RELEASED["challenge-1"]) == follow(shared(RECORD).challenge)
    first, second = MatchResult((12, 7), Totals(-123, 45)), MatchResult((9, 13), Totals(60, 310))
    assert follow(RELEASED["challenge-2"]) == links.Challenge("club", (3, 4), RECORD.seed, first)
    assert follow(RELEASED["reply-2"]) == links.Challenge("club", (3, 4), RECORD.seed, second, first)


@pytest.mark.parametrize("kind", RELEASED)
def test_a_whole_link_opens_whatever_its_tail_and_a_cut_one_does_not(kind):
    link = RELEASED[kind]
    for tail in TAILS:
        assert follow(link + tail) == follow(link)
        with pytest.raises(LeTrucError, match="cut short"):
            follow(link[:-1] + tail)


def test_a_challenge_is_practice_on_the_same_deals_against_ones_own_shark():
    link = shared(SHARK_RECORD).challenge
    assert "{}-{} against shark".format(*RECORD.replay().score) in describe_challenge(follow(link))[0]
    assert Store().history() == []
    challenges.accept(Session(Store()), link.encode())
    begun = Store().get(1)
    assert (begun.is_own, begun.origin.counts_in_stats) == (True, False)
    assert begun.record == RECORD._replace(level="shark", deals=RECORD.deals[:1], moves=())


def test_an_unfinished_match_has_no_link_and_one_without_a_seed_no_challenge():
    with pytest.raises(LeTrucError, match="Only a finished match"):
        shared(RECORD._replace(deals=RECORD.deals[:1], moves=()))
    assert shared(RECORD._replace(seed=None)).challenge is None


@pytest.mark.parametrize("kind", RELEASED)
def test_every_cut_and_every_changed_letter_is_refused(kind):
    link = RELEASED[kind]
    for place in range(len(link)):
        for broken in (
            link[:place],
            link[:place] + ("é" if place % 2 else "9z"[link[place] == "9"]) + link[place + 1 :],
        ):
            with pytest.raises(LeTrucError, match=r"changed|not a Le Truc link"):
                follow(broken)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("review", "club,0-0,5,,,"),
        ("review", "club,0-0,5,,tf,"),
        ("review", "club,0-0,5,,a,"),
        ("review", "club,0-0,5,,?,"),
        ("review", "club"),
        ("challenge", "nobody,0-0,5,12-0"),
        ("challenge", "club,12-0,5,12-0"),
        ("challenge", "club,0-0,,12-0"),
        ("challenge", f"club,0-0,{2**128},12-0"),
        ("challenge", "club,0-0,5,3-0"),
        *(("challenge", f"club,0-0,5,{result}") for result in ("99-99", "12-12", "24-0", "3-99")),
        ("challenge", "club,5-5,5,12-4"),
        ("challenge", "club,11-0,5,14-0"),
        *(("challenge", f"club,0-0,5,12-0,{totals}") for totals in ("5,", "5,-1", "nan,1", "999999,1", "1,1,12-0,,")),
        ("reply", "club,0-0,5,12-0,,"),
        ("reply", "club,0-0,5,12-0,,,3-0,,"),
    ],
)
def test_a_whole_link_to_an_impossible_match_is_refused(kind, fields):
    no_totals = ["", ""] if kind == "challenge" and fields.count(",") == 3 else []
    with pytest.raises(LeTrucError, match="rules allow"):
        follow(pack(kind, fields.split(",") + no_totals))


def test_the_limit_holds_both_ways():
    with pytest.raises(LeTrucError, match="does not fit"):
        pack("review", [str(digest("filler", number)) for number in range(50)])
    with pytest.raises(LeTrucError, match="at most 1,900"):
        follow("review-1-" + "a" * MAX_LENGTH)


def test_the_server_takes_a_link_longer_than_its_json(server):
    made = server.ask("share", {"id": add_match(SHARK_RECORD)})
    assert len(made["review"]) > 1000
    assert server.ask("follow", made["review"])["id"] == 1
    assert server.send("/api/challenge", made["review"]).status == 422
    assert server.ask("challenge", made["challenge"])["level"] == "shark"
