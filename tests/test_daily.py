"""The daily match: the same for good, scored by skill, and with a first attempt that stands."""

import textwrap
from datetime import date, timedelta

import pytest
from helpers import FIXTURES, Client, locked

from letruc import Player
from letruc.errors import LeTrucError
from letruc.record import DealSet
from letruc.rules import Seat
from letruc.saves.encoding import EncodedRecord
from letruc.saves.store import Store
from letruc.service import advice, daily, history, positions, reviews
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.service.stats import statistics

DAY = date(2026, 3, 1)
ONE_DAY = timedelta(1)
OLD_DAYS = [line for line in (FIXTURES / "history-2-daily.txt").read_text().splitlines() if "Player-daily" in line]
ANY_MOVES = "accept\n9\n10\nj\nq\nk\na\n8\n7\n" * 60  # whichever is legal is played


class Lowest(Player):
    def choose(self, view):
        return view.moves[0] if view.offer else view.hand[0]


class Highest(Player):
    def choose(self, view):
        return view.moves[0] if view.offer else view.hand[-1]


class Best(Player):
    def choose(self, view):
        return next(iter(advice.hint(positions.standalone(view)).chances))


@pytest.fixture
def session():
    return Session(Store())


def play(session, player, day=DAY, choices=None):
    """To the end, or for so many of the player's moves."""
    daily.begin(session, day, today=day)
    game = session.table.seat(player)
    while not game.winner and (choices != 0 or game.turn is Seat.COMPUTER):
        if choices and game.turn is Seat.HUMAN:
            choices -= 1
        game.step()
    return session.table.match


def result(session, day=DAY):
    return finish(daily.first_result(session, day))


def send(source, target):
    finish(history.import_records(target.store, finish(history.export_all(source.store)).text.encode()))


def test_a_day_has_the_same_match_for_good(session):
    assert EncodedRecord.of(play(session, Lowest()).record)[:5] == (
        "master",
        "7-7",
        "37896099177987083548040830431620260301",
        "JA7/9K8 9J7/TT8 9JK/9K8 TQA/JJ7 JQA/987 9Q8/TJ7",
        "J8A97K9TJ87T98JKK9TJQJA7J8Q9A79JQT87",
    )
    assert DealSet.of_day(date(2000, 1, 1)).seed == 19792707088329451567637888868820000101


def test_the_score_is_the_reviews_figure_and_best_play_gives_nothing_away(session, tmp_path):
    match = play(session, Lowest())
    scored, review = result(session), finish(reviews.review(session.store, match))
    assert scored.lost == pytest.approx(review.lost, abs=0.003)
    assert scored.lost > 0.05
    assert len(scored.marks) == len(review.rounds)
    assert set(scored.marks) != {daily.Mark.CLEAN}
    expert = Session(Store(tmp_path / "expert.db"))
    assert play(expert, Best()).score == scored.best_play != scored.score
    assert (result(expert).lost, set(result(expert).marks)) == (0, {daily.Mark.CLEAN})


def test_the_first_attempt_stands_through_restarting_deleting_and_practice(session):
    begun = play(session, Lowest(), choices=3)
    assert daily.begin(session, DAY, DAY).id == begun.id
    session.store.delete(begun.id)
    assert daily.begin(session, DAY, DAY).record == begun.record
    first = play(session, Lowest())
    standing = result(session)
    assert first.is_first_attempt
    for player in (Highest(), Lowest()):  # the second repeats the first attempt, move for move
        assert not play(session, player).is_first_attempt
        assert result(session) == standing
    assert [bool(match.is_daily) for match in session.store.history()] == [False, False, True]
    for match in session.store.history():
        session.store.delete(match.id)
    assert not daily.begin(session, DAY, DAY).is_first_attempt
    assert result(session) == standing._replace(match_id=None)


@pytest.mark.parametrize(("route", "field"), [("hint", "revision"), ("review", "id")])
def test_help_is_noted_only_during_the_first_attempt(session, route, field):
    client = Client(session)
    for day, is_practice in ((DAY, False), (DAY + ONE_DAY, True)):
        if is_practice:
            play(session, Lowest(), day)
        play(session, Lowest(), day, choices=1)
        client.ask(route, {field: client.ask("table")[field]})
        play(session, Lowest(), day)
        assert result(session, day).had_help is not is_practice


@pytest.mark.parametrize("way", ["seed", "lock"])
def test_a_replay_never_takes_the_place_of_an_unfinished_first_attempt(session, home, monkeypatch, way):
    monkeypatch.setattr("letruc.saves.database.LOCK_TIMEOUT_SECONDS", 0)
    begun, other = play(session, Lowest(), choices=3), Session(Store())
    if way == "seed":
        other.begin("master", DealSet.of_day(DAY).seed, (7, 7))
    else:
        with locked(home, "EXCLUSIVE"):
            daily.begin(other, DAY, DAY)
    other.table.seat(Highest()).play()
    assert not other.table.match.is_first_attempt
    assert play(session, Lowest()).id == begun.id == result(session).match_id
    assert result(session).had_help  # since the replay showed the cards


def test_it_leaves_the_statistics_the_usual_level_and_an_unfinished_match_alone(session):
    ordinary = session.begin("club")
    session.table.play(ordinary.state.view(Seat.HUMAN).hand[0])
    ordinary = session.table.match
    play(session, Highest())
    assert statistics(session.store).levels == {}
    assert Session(Store()).resume_unfinished().record == ordinary.record
    assert session.begin().record.level == "club"


def test_a_match_belongs_to_its_day_after_midnight_and_after_a_journey_west(session):
    play(session, Lowest(), DAY - ONE_DAY)
    begun = play(session, Lowest(), choices=2)
    for today in (DAY + ONE_DAY, DAY - ONE_DAY):
        assert Session(Store()).resume_unfinished().id == daily.begin(session, DAY, today).id == begun.id
    session.table.seat(Lowest()).play()
    streaks = [daily.calendar(session.store, DAY + days * ONE_DAY).streak for days in (-1, 0, 1, 2)]
    assert streaks == [2, 2, 2, 0]
    with pytest.raises(LeTrucError, match="not open yet"):
        daily.begin(session, DAY + ONE_DAY, DAY)


def test_a_merge_keeps_the_attempt_finished_first_and_lets_one_go_on_elsewhere(session, tmp_path):
    other, third = (Session(Store(tmp_path / name)) for name in ("other.db", "third.db"))
    begun = play(session, Lowest(), choices=3)
    session.table.note_help()
    send(session, third)
    first = play(third, Lowest())
    assert first.record.moves[: len(begun.record.moves)] == begun.record.moves
    play(other, Highest())
    for source, target in ((other, session), (third, other), (session, other), (other, session), (other, third)):
        send(source, target)
    for machine in (session, other, third):
        kept = machine.first_attempt(DealSet.of_day(DAY))
        assert (kept.record, kept.had_help, len(machine.store.history())) == (first.record, True, 2)


@pytest.mark.parametrize("width", [40, 72, 100_000])
def test_first_attempts_of_version_2_are_read_wherever_a_mail_breaks_or_joins_the_lines(session, width):
    finish(
        history.import_records(
            session.store,
            textwrap.fill(" ".join(OLD_DAYS), width, break_long_words=False, break_on_hyphens=False).encode(),
        )
    )
    assert list(session.store.days_played().values()) == [True, True, False]


def test_a_cut_line_of_version_2_is_refused(letruc):
    assert "Line 1: this daily match has been cut short" in letruc("import", "-", typed=OLD_DAYS[0][:-12]).err


def test_there_is_a_result_though_nothing_can_be_saved(session, home):
    session.begin("club")
    with locked(home):
        assert play(session, Lowest()).score == result(session).score


def test_the_terminal_plays_a_day_and_then_shows_its_result_with_no_card(letruc):
    assert "Your match is saved" in letruc("daily", DAY, typed="hint\n").text
    played = letruc(typed=ANY_MOVES)
    shown = letruc("daily", DAY)
    *pasted, link = shown.out.split("\n\n")[0].splitlines()[2:]
    assert link.startswith("#result-3-")
    assert pasted == [
        "Le Truc daily 2026-03-01",
        "🔶🔶🟩🟩🟩🟩❌❌",
        "Chance given away: 30.8%. With help.",
        "Lost 10-12. On the same deals, the coach lost 11-12.",
    ]
    assert "\n".join(pasted) in played.out
    assert "Your move" not in shown.out
    assert ", daily" in letruc("history").out
    assert "Streak: 1 day." in letruc("daily", typed=ANY_MOVES).text


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2026-02-30", "not a date"), ("20260301", "not a date"), ("9999-12-31", "not open"), ("0001-01-01", "first")],
)
def test_a_bad_day_is_refused_and_stores_nothing(letruc, home, day, cause):
    ran = letruc("daily", day)
    assert (ran.status, cause in ran.err, home.exists()) == (1, True, False)
