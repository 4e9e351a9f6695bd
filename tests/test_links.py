"""The links' formats."""

import re
import textwrap
import zlib
from base64 import b32encode
from datetime import date

import pytest
from helpers import FIXTURES, Random, long_record, recorded
from hypothesis import given
from hypothesis import strategies as st

from letruc.computer.shark.memory import MEMORY_SIZE
from letruc.errors import LeTrucError
from letruc.record import DealSet
from letruc.rules import digest
from letruc.saves.encoding import checksum
from letruc.saves.links import MAX_LENGTH, MAX_LINKS, Figures, SharedAttempt, clean_name, find_links, write_link

RECORD = recorded(Random(1), "club", 2**127 + 5, (3, 4))
SHARK_RECORD = RECORD._replace(level="shark", memory=tuple(digest("count", n) % 8000 for n in range(MEMORY_SIZE)))
DRAWS = long_record()
RELEASED = {
    link.rpartition("-")[0]: link for path in sorted(FIXTURES.glob("links-*.txt")) for link in path.read_text().split()
}
TAILS = [">", "&fbclid=IwAR0-x_9", ").", "%20", "%3E", "?utm_source=a", "#x", "_", "-thanks", " see", "…", "&" * 3000]


def attempt(record, name="Ana"):
    return SharedAttempt(record, record.replay().score, None, name, is_first_attempt=True, had_help=False, tag=77)


def read(text):
    [link] = find_links(text)
    return link.attempts


@pytest.mark.parametrize("record", [RECORD, RECORD._replace(seed=None), SHARK_RECORD])
@given(typed=st.text(max_size=30))
def test_a_link_brings_the_whole_attempt(record, typed):
    sent = attempt(record, clean_name(typed))
    assert re.fullmatch(r"result-3-[a-z0-9]+", link := write_link(sent))
    assert read(link) == (sent,)
    assert sent.name.isprintable()


def test_the_link_of_a_match_against_the_shark_keeps_its_form():
    """It has a digit for each number of the memory, so a memory of another size needs a new version of the link."""
    assert checksum(write_link(attempt(SHARK_RECORD))) == "edbc792a"


def test_a_days_link_is_short():
    for day in range(1, 29):
        level, start, seed = DealSet.of_day(date(2027, 2, day))
        assert len(write_link(attempt(recorded(Random(day), level, seed, start), "Marie-Claire"))) <= 80


def test_released_links_still_open():
    terms = RECORD._replace(deals=(), moves=())
    first, second = (
        SharedAttempt(terms, (12, 7), Figures(-0.123, 0.045)),
        SharedAttempt(terms, (9, 13), Figures(0.06, 0.31)),
    )
    assert {kind: read(link) for kind, link in RELEASED.items()} == {
        "review-1": (SharedAttempt(RECORD, RECORD.replay().score),),
        "challenge-1": (SharedAttempt(terms, RECORD.replay().score),),
        "challenge-2": (first,),
        "reply-2": (second, first),
        "result-3": (attempt(RECORD),),
    }


@pytest.mark.parametrize("kind", RELEASED)
def test_a_whole_link_opens_whatever_is_around_it_and_a_cut_one_does_not(kind):
    link = RELEASED[kind]
    assert read(textwrap.indent(textwrap.fill(f"Look: https://a.example/#{link.upper()}", 40), "> ")) == read(link)
    for tail in TAILS:
        assert read(link + tail) == read(link)
        with pytest.raises(LeTrucError, match="cut short"):
            read(link[:-1] + tail)


@pytest.mark.parametrize("kind", RELEASED)
def test_every_cut_and_every_changed_letter_is_refused(kind, client):
    link = RELEASED[kind]
    for place in range(len(link)):
        changed = link[:place] + ("é" if place % 2 else "9z"[link[place] == "9"]) + link[place + 1 :]
        for broken in (link[:place], changed):
            assert re.search("changed|cut short", client.request("follow", broken).answer["error"])


def sealed(kind, letters):
    return f"{kind}-{letters}{checksum(f'{kind}-{letters}')}"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *(("review-1", f"club,0-0,5,,{moves},") for moves in ("", "tf", "a", "?")),
        ("review-1", "club"),
        ("challenge-1", "nobody,0-0,5,12-0"),
        ("challenge-1", "club,12-0,5,12-0"),
        ("challenge-1", "club,0-0,,12-0"),
        ("challenge-1", f"club,0-0,{2**128},12-0"),
        *(("challenge-1", f"club,0-0,5,{result}") for result in ("3-0", "99-99", "12-12", "24-0", "3-99")),
        ("challenge-1", "club,5-5,5,12-4"),
        ("challenge-1", "club,11-0,5,14-0"),
        *(("challenge-2", f"club,0-0,5,12-0,{totals}") for totals in ("5,", "5,-1", "nan,1", "999999,1", "1,1,12-0,,")),
        ("challenge-2", f"club,0-0,5,12-0,{'9' * 400},1"),
        ("reply-2", "club,0-0,5,12-0,,"),
        ("reply-2", "club,0-0,5,12-0,,,3-0,,"),
    ],
)
def test_a_whole_link_to_an_impossible_match_is_refused(kind, fields):
    letters = b32encode(zlib.compress(fields.encode(), wbits=-15)).decode().rstrip("=").lower()
    with pytest.raises(LeTrucError, match="rules allow"):
        read(sealed(kind, letters))


@given(st.from_regex(r"[a-z0-9]{8,120}", fullmatch=True))
def test_made_up_digits_are_refused_or_give_a_finished_match(letters):
    try:
        [found] = read(sealed("result-3", letters))
    except LeTrucError:
        return
    assert max(found.record.replay().score) >= 12


def test_the_limits_hold():
    with pytest.raises(LeTrucError, match="does not fit"):
        write_link(attempt(SHARK_RECORD._replace(seed=None, deals=DRAWS.deals, moves=DRAWS.moves)))
    with pytest.raises(LeTrucError, match="cut short"):
        read(sealed("result-3", "a" * MAX_LENGTH))
    with pytest.raises(LeTrucError, match="at most 200 links"):
        read(f"{RELEASED['result-3']} " * (MAX_LINKS + 1))


def test_the_server_takes_a_link_longer_than_its_json(server):
    assert len(link := write_link(attempt(SHARK_RECORD))) > 1000
    assert server.ask("attempt", {"deals": server.ask("follow", link)["deals"]})["level"] == "shark"
