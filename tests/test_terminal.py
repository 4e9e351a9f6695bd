import io
import os
import re
import shlex
import subprocess
import sys
import time

import pytest
from helpers import COMMAND, FIRST_CARDS, MOVES, Random, add_match, played, recorded, run

from letruc import ComputerPlayer, Event, GameManager, HumanPlayer, Seat
from letruc.coach.lessons import Lesson
from letruc.record import fingerprint
from letruc.saves.lesson_store import LessonStore
from letruc.saves.store import Store
from letruc.service import reviews
from letruc.service.jobs import finish
from letruc.terminal.keys import TypingError, prompt_for, read_move
from letruc.terminal.vocabulary import understand
from letruc.text import narration

OPENING = played("A 10 Q", "7 8 9").view(Seat.HUMAN)
OFFERED = played("A 10 Q", "7 8 9", "H two more, C two more").view(Seat.HUMAN)
ONE_LEFT = played("A 10 Q", "7 8 9", "H A, C 9; H 10, C 8").view(Seat.HUMAN)


@pytest.mark.parametrize(
    ("view", "move", "spellings"),
    [
        (OPENING, "10", ["10", "ten", "1", " 10 \r\n", "\ufeff1"]),
        (OPENING, "Q", ["q", "Queen", "2"]),
        (OPENING, "A", ["a", "ACE.", "3"]),
        (OPENING, "two more", ["t", "Two more?", "2 more", "two-more", "\u201cTwo\u00a0more\u201d"]),
        (OPENING, "remainder", ["r", "my remainder", "My remainder!"]),
        (OFFERED, "accept", ["a", "Accept"]),
        (OFFERED, "fold", ["f", "FOLD!"]),
        (ONE_LEFT, "Q", ["1"]),
    ],
)
def test_spellings(view, move, spellings):
    assert {read_move(understand(line, prompt_for(view)), view) for line in spellings} == {MOVES[move]}


@pytest.mark.parametrize(
    ("view", "fault", "lines"),
    [
        (OPENING, "Not understood", ["", "4", "[bold]q[/]", "\x1b[A", "q\x00", "\ufffdq"]),
        (OPENING, "Not in your hand", ["7", "king"]),
        (ONE_LEFT, "Not in your hand", ["2", "a"]),
        (OPENING, "Not allowed now", ["fold", "accept"]),
        (OFFERED, "Not allowed now", ["q", "1", "ace", "remainder"]),
    ],
)
def test_wrong_lines_are_told_apart(view, fault, lines):
    for line in lines:
        with pytest.raises(TypingError, match=fault):
            read_move(understand(line, prompt_for(view)), view)


def test_rubbish_costs_one_line_each_and_changes_nothing(letruc):
    rubbish = [b"", b"\xff\xfe1", b"[/bold]", b"\x1b[2J", b"1" + b" " * 5_000_000 + b"x"]
    letruc()  # the first run says more
    clean = letruc("--seed", 3, typed=FIRST_CARDS)
    dirty = letruc("--seed", 3, typed=b"\n".join([*rubbish, FIRST_CARDS.encode()]))
    complaint = "Not understood: type a choice, or help.\nYour move> \n"
    assert dirty.out.count(complaint) == len(rubbish)
    assert dirty.out.replace(complaint, "") == clean.out


@pytest.mark.slow
def test_a_piped_match_is_plain_and_repeats(tmp_path):
    first, second = (
        run(
            "--seed", "7", typed=FIRST_CARDS, env=os.environ | {"LETRUC_HOME": str(tmp_path / name), "FORCE_COLOR": "1"}
        )
        for name in "ab"
    )
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout == second.stdout
    assert "the match," in first.stdout
    assert "\x1b" not in first.stdout
    assert "Another match" not in first.stdout


@pytest.mark.slow
def test_every_screen_fits_40_columns_of_ascii():
    narrow = os.environ | {"COLUMNS": "40", "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    typed = "help\nrules\nhint\nt\na\n" + "t\na\n1\n" * 100
    for arguments in (
        ["--seed", "1", "--coach"],
        ["review"],
        ["odds"],
        ["stats"],
        ["history"],
        ["verify", "--score", "11-11"],
    ):
        shown = run(*arguments, typed=typed, env=narrow)
        assert (shown.returncode, shown.stderr) == (0, "")
        assert shown.stdout.isascii()
        assert max(map(len, shown.stdout.splitlines())) <= 40


@pytest.mark.parametrize("typed", ["", "quit\n1\n"])
def test_leaving_is_a_success(letruc, typed):
    status, out, err = letruc(typed=typed)
    assert (status, err) == (0, "")
    assert "Trick 2" not in out


@pytest.mark.parametrize("command", ["play", "rules", "history"])
def test_a_closed_pipe_is_quiet(command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, command], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        (["--score", "12-0"], "0 to 11"),
        (["play", "--score", "three"], "0 to 11"),
        (["--seed", "x"], "whole number"),
        (["--level", "grandmaster"], "shark"),
        (["--resume", "1", "--new"], "cannot go with"),
        (["--seed", "0", "odds"], "after the command"),
    ],
)
def test_a_bad_value_is_a_usage_error(letruc, arguments, allowed):
    status, out, err = letruc(*arguments)
    assert (status, out) == (2, "")
    assert allowed in err


@pytest.mark.parametrize(
    ("argument", "shown"), [("--help", "--score H-C"), ("--version", "version 1."), ("rules", "1-1")]
)
def test_help(letruc, argument, shown):
    ran = letruc(argument)
    assert ran.status == 0
    assert shown in ran.out


@pytest.mark.parametrize(
    ("human", "computer", "moves", "told"),
    [
        ("8 9 J", "A K J", "H 8, C A; H 9, C K; H J, C J", "the first trick decides. You win the round, for 1 point."),
        ("J 9 7", "J K Q", "H J, C J; H 9, C K; H 7, C Q", "the first was spoilt, so the second trick decides"),
        ("9 Q 7", "9 Q 7", "H 9, C 9; H Q, C Q; H 7, C 7", "nobody scores"),
        ("7 9 9", "A K Q", "H 7, C Q; H 9, C K; H 9, C A", "Tricks are 2-1. The computer wins the round, for 1 point."),
    ],
)
def test_a_round_is_explained(human, computer, moves, told):
    assert told in narration.tell_round(played(human, computer, moves).board, Seat.HUMAN)


def test_folds_and_dead_tricks_are_explained():
    assert narration.effect(OFFERED, MOVES["fold"]) == "lose this trick; the round stays at 2"
    folded = played("A 10 Q", "7 8 9", "H A, C 9; H two more, C fold")
    assert "you take this trick" in narration.tell_move(Event.of(Seat.COMPUTER, MOVES["fold"], folded), Seat.HUMAN)
    assert "can no longer change the winner" in narration.outlook(folded.board, Seat.HUMAN)
    spoilt = played("A 10 Q", "A 8 9", "H A, C A").board
    assert "whoever takes this one wins the round" in narration.outlook(spoilt, Seat.HUMAN)
    assert "If it is spoilt, you win" in narration.outlook(ONE_LEFT.board, Seat.HUMAN)


@pytest.mark.parametrize(
    ("score", "ending"),
    [((0, 0), "for 4"), ((8, 0), "a win takes the match"), ((0, 8), "a loss ends the match"), ((8, 8), "whole match")],
)
def test_an_offer_that_would_decide_the_match_says_so(score, ending):
    assert narration.effect(OFFERED._replace(score=score), MOVES["accept"]).endswith(ending)


@pytest.mark.parametrize("score", [(11, 8), (8, 11)])
def test_a_raise_is_not_credited_with_what_the_stake_already_decides(score):
    opening = played("9 7 7", "J Q K", score=score).view(Seat.HUMAN)
    assert narration.effect(opening, MOVES["two more"]) == "offer to play for 2"


def test_a_person_can_take_the_computers_seat(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("accept\n1\n" * 200))
    result = GameManager(ComputerPlayer("club", seed=1), HumanPlayer(), seed=1).play()
    assert ("You win the match" in capsys.readouterr().out) == (result.winner is Seat.COMPUTER)


def test_the_screen_does_not_depend_on_the_computers_cards(monkeypatch, capsys):
    screens = set()
    for theirs in ("K 9 9", "K 7 8"):
        monkeypatch.setattr(sys, "stdin", io.StringIO("1\nhint\n"))
        game = GameManager(HumanPlayer("club"), Random(0), deals=[played("A 10 Q", theirs).hands])
        game.step()
        game.apply(MOVES["K"])
        with pytest.raises(EOFError):
            game.step()
        screens.add(capsys.readouterr().out)
    assert len(screens) == 1


@pytest.fixture
def terminal():
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    import pexpect

    def spawn(*arguments, **environment):
        return pexpect.spawn(COMMAND[0], [*COMMAND[1:], *arguments], env=os.environ | environment, encoding="utf-8")

    return spawn


def test_a_match_on_a_terminal_ends_with_a_review_and_another(terminal):
    game = terminal("--seed", "7", "--score", "11-11")
    while game.expect(["Your move>", "Another match"]) == 0:
        game.sendline("1")
    assert "\x1b[1;3" in game.before
    assert "the match," in game.before
    for typed, shown in [
        ("rules", "Folding"),
        ("review", "Your choices.*leave the review"),
        ("all", "Round by round.*leave the review"),
        ("", "Another"),
        ("yes", "computer 0.*move>"),
    ]:
        game.sendline(typed)
        game.expect(shown)
    game.sendeof()
    game.read()
    assert game.wait() == 0


def converse(game, exchanges):
    for typed, shown in exchanges:
        game.sendline(typed)
        game.expect(shown)


@pytest.mark.parametrize("way_in", ["the command", "a first run", "between matches"])
@pytest.mark.slow
def test_the_last_lesson_leads_to_a_coached_match_against_beginner(terminal, way_in):
    arguments = {"the command": ["learn"], "a first run": [], "between matches": ["--seed", "7", "--score", "11-11"]}
    game = terminal(*arguments[way_in])
    while (prompt := game.expect(["Your move>", r"Another match|Level \(", r"Lesson \("])) != 2:
        game.sendline(["1", "learn"][prompt])
    converse(game, [("16", "move>"), ("r", "go on"), ("", "move>"), ("r", "go on"), ("", "move>"), ("j", "go on")])
    converse(game, [("", "Enter to play"), ("", "A new match against beginner.*move>"), ("coach", "coach is off")])
    game.close()


def test_a_first_run_offers_the_lessons_once_and_asks_for_a_level(terminal):
    game = terminal()
    game.expect("Type learn.*Enter for beginner")
    converse(game, [("nobody", "Not understood.*Level"), ("learn", "Nothing to lose.*Enter for 1")])
    converse(game, [("17", "from 1 to 16.*Enter for 1"), ("", "Lesson 1 of.*move>")])
    converse(game, [("7", "Enter to go on"), ("", "move>"), ("8", "Enter to go on"), ("quit", "Enter for beginner")])
    assert "Type learn" not in game.before
    converse(game, [("", "A new match against beginner.*move>"), ("coach", "coach is on.*move>"), ("quit", "saved")])
    assert (game.read().count("Traceback"), game.wait(), Store().get(1).is_coached) == (0, 0, True)


@pytest.mark.slow
def test_a_whole_evening_needs_no_shell(terminal):
    add_match(recorded(Random(1), "club", 1, (3, 4)))
    finish(reviews.review(Store(), Store().get(1)))
    LessonStore(Store()).mark_done([Lesson.CARDS])  # a newcomer is not told of drills
    game = terminal("--seed", "7", "--score", "11-11")
    game.expect("Your move>")
    converse(game, [("", "Not understood.*move>"), ("1", "move>"), ("1", "due for a drill.*Another match")])
    converse(game, [("stats", "best play.*Another match")])
    converse(game, [("review 99", "There is no match 99.*Another match")])
    converse(game, [("drill", "You were here.*move>"), ("quit", "Another match"), ("level", "Enter for club")])
    converse(game, [("4", "A new match against shark.*move>")])
    game.close()


@pytest.mark.slow
def test_a_review_keeps_its_verdict_and_the_numbers_of_its_moves_on_a_small_screen(terminal):
    add_match(recorded(ComputerPlayer("beginner", seed=1), "master", 1))
    game = terminal("review")
    game.expect("leave the review")
    assert ("Your choices" in game.before, "One thing to try" in game.before, game.before.count("\n") < 24) == (
        True,
    ) * 3
    converse(game, [("more", r"\[1\] .*\[3\] .*leave the review")])
    converse(game, [("more", r"\[4\] .*leave the review"), ("why 4", "still holds.*4 .*try again.*leave the review")])
    converse(game, [("4", "Try again.*move>"), ("quit", "leave the review")])
    game.close()


@pytest.mark.slow
def test_a_round_is_reviewed_while_the_player_thinks_about_the_next(terminal):
    game = terminal("--seed", "7", "--level", "club")
    while game.expect(["dealt again", "move>"]):
        game.sendline("1")
    deadline = time.monotonic() + 20
    while not Store().database.query("SELECT 1 FROM cache"):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert not Store().get(1).had_help
    game.close()


def test_a_script_is_asked_for_a_lone_card_and_a_blank_line_is_no_move(letruc):
    letruc("--seed", 7, typed="1\n1\n\ncoach\n")
    assert len(Store().get(1).record.moves) == 4


def test_ctrl_c_is_quiet_and_no_color_is_heeded(terminal):
    game = terminal("--seed", "7", NO_COLOR="1")
    game.sendline("nonsense")
    game.expect(r"Not understood.*Your move>")
    assert "\x1b[3" not in game.before + game.after
    game.sendintr()
    assert "Traceback" not in game.read()
    assert game.wait() == 130


def test_a_raise_in_a_lost_round_is_questioned_and_a_line_can_be_edited(terminal):
    game = terminal("--seed", "494", "--bot", "master")  # against a level, the round would play itself out
    game.expect("Your move>")
    converse(game, [("j", "move>"), ("a", "move>")])
    game.sendline("emainder\x01r")  # Ctrl-A goes to the line's start
    game.expect("already lost.*Raise anyway")
    game.sendline("no")
    game.expect("Your move>")
    game.sendline("1")
    game.expect("for 1 point")
    game.close()


def test_a_dumb_terminal_is_given_its_width(terminal):
    shown = terminal("rules", TERM="dumb", COLUMNS="40")
    assert max(map(len, shown.read().splitlines())) == 40
    shown.close()


def test_the_cursor_is_never_hidden(terminal):
    shown = terminal("verify", "--score", "11-11")
    text = shown.read()
    shown.close()
    assert "Verifying" in text
    assert "\x1b[?25l" not in text


def test_the_coach_lasts_when_the_match_is_resumed(letruc):
    for options, speaks in [([], True), (["--no-coach"], False)]:
        letruc("--seed", 494, "--coach", typed="j\na\n")
        shown = letruc(*options, typed="r\n").out
        assert ("The coach is on" in shown, "Coach:" in shown) == (speaks, speaks)


@pytest.fixture
def at_terminal(monkeypatch):
    """Takes this process's streams for a terminal's, with no colours or pauses."""
    monkeypatch.setattr("letruc.terminal.screen.is_terminal", lambda _stream: True)
    monkeypatch.setattr("letruc.terminal.screen.time.sleep", lambda _seconds: None)
    monkeypatch.setenv("TERM", "dumb")


def answering(monkeypatch, *lines):
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


def test_a_newcomer_is_shown_the_cards_and_what_to_do(at_terminal, letruc):
    first, again = letruc(typed="\n").text, letruc("--new").text
    assert re.search("A new match against beginner. Type one of your cards.*Your move>", first)
    assert not re.search("seed|fingerprint|twelve|[0-9a-f]{32}", first + again)
    assert "Type one of your cards" not in again


def test_the_fingerprint_is_for_one_who_asks_and_the_seed_waits_for_the_end(at_terminal, letruc):
    seed = "123456789"
    typed = "help\nseed\n" + "1\n" * 3 + "seed\n"
    during, *after = letruc("--seed", seed, "--score", "11-11", typed=typed).text.split("Another match?")
    assert ("seed check that" in during, during.count(fingerprint(seed)), seed in during) == (True, 1, False)
    assert [text for text in after if fingerprint(seed) in text and seed in text] == after[-2:-1]


def test_a_script_is_told_the_fingerprint_and_the_seed(letruc):
    shown = letruc("--seed", 7, "--score", "11-11", typed=FIRST_CARDS).text
    assert re.search(f"fingerprint is {fingerprint(7)} .*The match is over.*with --seed, was 7 ", shown)


def test_a_decided_round_plays_itself_out_at_a_terminal(at_terminal, letruc):
    shown = letruc("--seed", 494, typed="j\na\n").text
    assert re.search("already lost, so the last trick plays itself.*for 1 point.*Your move>", shown)
    assert (shown.count("Your move>"), len(Store().get(1).record.moves)) == (3, 6)


def test_a_match_resumed_in_a_decided_round_shows_it_and_plays_it_out(request, letruc):
    letruc("--seed", 494, typed="j\na\n")
    assert len(Store().get(1).record.moves) == 4
    request.getfixturevalue("at_terminal")
    assert re.search("Trick 3.*plays itself.*for 1 point", letruc().text.split("Your move>")[0])


def test_a_remark_waits_to_be_read_and_outlasts_a_move_that_plays_itself(at_terminal, monkeypatch, capsys):
    hands = played("9 9 7", "K K 8").hands
    game = GameManager(HumanPlayer("master", coach=True), ComputerPlayer(seed=1), deals=[hands], seed=1)
    for move in ("9", "K"):
        game.apply(MOVES[move])
    answering(monkeypatch, "9", "why", "", "why")
    with pytest.raises(EOFError):
        game.play()
    shown = " ".join(capsys.readouterr().out.split())
    remark, at_once, played_out = shown.split("Enter to go on, why, or quit>")
    assert ("Coach:" in remark, "Coach:" in played_out, "plays itself" in played_out) == (True, False, True)
    assert played_out.split("Your move>")[1] == at_once


@pytest.mark.parametrize(("level", "asked"), [("master", 1), (None, 2)])
def test_a_question_is_always_put_and_only_a_level_is_played_out(at_terminal, monkeypatch, capsys, level, asked):
    decided = played("9 10 7", "8 8 8", "H 9, C 8; H 10, C 8").view(Seat.HUMAN)
    answering(monkeypatch, "", "")  # Enter plays a lone card
    human = HumanPlayer(level)
    assert [human.choose(decided), human.choose(decided)] == [MOVES["7"]] * 2
    assert capsys.readouterr().out.count("Your move>") == asked


def test_only_a_newcomers_first_rounds_say_which_cards_are_top(at_terminal, letruc):
    first, second = (letruc("--seed", 7, typed=FIRST_CARDS).text for _ in range(2))
    rounds = first.split("The cards are dealt again.")  # each for 1 point
    early, late = "".join(rounds[:4]), "".join(rounds[4:])
    assert ["(7 and 8 are the top cards.)" in text for text in (early, late, second)] == [True, False, False]
    assert re.search("[78] beats", late)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
@pytest.mark.parametrize("closing", [">&-", "2>&-", "<&- >&- 2>&-"])
@pytest.mark.slow
def test_closed_streams_give_no_traceback(closing):
    for arguments in ("", "odds", "verify --score 11-11", "arena club club --matches 1", "--help"):
        ran = subprocess.run(
            f"{shlex.join(COMMAND)} {arguments} {closing}", shell=True, input="1\n", capture_output=True, text=True
        )
        assert (arguments, ran.returncode, ran.stderr) == (arguments, 0, "")


def test_a_name_that_the_output_cannot_encode_is_spelt_out(tmp_path):
    (tmp_path / "b\u00f6t.py").write_text("from letruc import ComputerPlayer")
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = run("arena", "b\u00f6t.py:ComputerPlayer", "club", "--matches", "1", env=narrow, cwd=tmp_path)
    assert (ran.returncode, r"b\xf6t.py" in ran.stdout) == (0, True)


@pytest.mark.parametrize("arguments", [["odds", "\x1b[2J"], ["--\x1b[2J"], ["import", "\x1b[2J"], ["solve", ""]])
def test_arguments_in_an_error_stay_text(letruc, arguments):
    ran = letruc(*arguments)
    assert ran.status in (1, 2)
    assert "\x1b" not in ran.err
    assert not arguments[-1] or r"\x1b[2J" in ran.err


def test_an_unknown_level_is_refused_at_once():
    with pytest.raises(ValueError, match="unknown level 'Master'"):
        HumanPlayer("Master")


def test_the_help_groups_every_command(letruc):
    shown = letruc("--help").out
    assert shown.index("Play:") < shown.index("  learn ") < shown.index("Bots:") < shown.index("  arena ")
    assert "No such command" in letruc("lern").err
