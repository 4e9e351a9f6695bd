"""What the terminal says before a match, and after it."""

from letruc.computer import opponent_named
from letruc.i18n import _, ngettext
from letruc.process import command_name
from letruc.record import fingerprint
from letruc.rules import Seat
from letruc.saves.rows import StoredMatch
from letruc.service.jobs import finish
from letruc.service.opponent import observations
from letruc.service.session import Session
from letruc.strategy.levels import OFFERED
from letruc.terminal.screen import Screen, column_width
from letruc.text import manual
from letruc.text.names import level_name


def welcome(screen: Screen, *, lists_levels: bool) -> None:
    screen.heading("Le Truc")
    screen.say(manual.welcome())
    screen.say(_("At any move: help, rules, hint, why, coach, quit."))
    if lists_levels:
        screen.say(_("New to the game? Lessons: {letruc} learn", letruc=command_name()))
        screen.say()
        screen.say(_("To choose your opponent: {letruc} --level beginner", letruc=command_name()), "bold")
        width = column_width(map(level_name, OFFERED), 10)
        for level, description in manual.level_descriptions().items():
            screen.say(description, lead=f"  {level_name(level):<{width}}")


def announce(screen: Screen, match: StoredMatch) -> None:
    """A match that has just been dealt. A script cannot be expected to ask for the fingerprint, so it is told."""
    level = level_name(match.record.level)
    screen.say()
    if screen.is_interactive:
        screen.say(_("A new match against {level}.", level=level))
    else:
        screen.say(_("A new match against {level}. The deals are fixed; their seed's fingerprint is", level=level))
        screen.say(fingerprint(match.record.seed or 0))


def introduce(screen: Screen, match: StoredMatch, *, is_newcomer: bool) -> None:
    """Each time that the player sits down to a match."""
    if match.day:
        from letruc.terminal import daily  # not sooner, since play starts light

        daily.announce(screen, match, match.day)
    if match.is_coached:
        from letruc.terminal.coaching import draw_switch

        draw_switch(screen, is_on=True)
    if is_newcomer:
        screen.say(
            _(
                "Type one of your cards, and press Enter. The computer plays one too, and the higher card takes the "
                "trick. The stake is what the round is worth in points, and to raise is to offer a higher one."
            )
        )


def reveal_seed(screen: Screen, match: StoredMatch) -> None:
    assert match.is_finished, "the seed would give away the computer's cards"
    screen.say(_("The seed, which deals this match again with --seed, was"))
    screen.say(str(match.record.seed))


def sum_up(screen: Screen, session: Session) -> None:
    match = session.table.match
    if match.day:
        from letruc.terminal import daily

        daily.sum_up(screen, session, match.day)
        return
    boards = [played.last.board for played in match.replay.rounds]
    screen.say(
        ngettext(
            "You won {won} of {count} round. The stake was {stake}.",
            "You won {won} of {count} rounds. The highest stake was {stake}.",
            len(boards),
            won=sum(board.winner is Seat.HUMAN for board in boards),
            stake=max(board.stake for board in boards),
        )
    )
    if not screen.is_interactive:
        reveal_seed(screen, match)
    if opponent_named(match.record.level).learns:
        from letruc.text import shark_notes

        screen.heading(shark_notes.title())
        for line in shark_notes.report(finish(observations(session.store, match))):
            screen.say(line, lead="- ")
    if match.record.deal_set and session.store.best_effort.has_links(match.record.deal_set):
        from letruc.terminal import friends

        friends.draw_standings(screen, session, match.record.deal_set)
