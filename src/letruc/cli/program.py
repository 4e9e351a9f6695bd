"""`LeTruc`: the program."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

from letruc.cli.invocation import run_command_line
from letruc.cli.options import PlayOptions
from letruc.computer import computer_seed
from letruc.game import GameManager, random_seed
from letruc.i18n import _
from letruc.process import clean_exit_on_signals, command_name
from letruc.rules import Seat
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service.session import Session
from letruc.strategy.levels import DEFAULT_LEVEL
from letruc.terminal import between_matches
from letruc.terminal.human import HumanPlayer
from letruc.terminal.screen import Screen, print_error, printable


class LeTruc:
    """Seats a person opposite the computer, for as many matches as they like."""

    def __init__(self) -> None:
        self.screen = Screen(asks=True)
        self.session = Session(Store(), warn=print_error)

    @staticmethod
    def main(argv: Sequence[str] | None = None) -> int:
        """Run a command line, and return its exit status. Most lead to `play`."""
        return run_command_line(argv, play=lambda options: LeTruc().play(options))

    def play(self, options: PlayOptions) -> None:
        if options.bot is not None:
            self._play_bot(options.bot, options)
            return
        with clean_exit_on_signals(), self.session, suppress(EOFError):  # which is how the player quits
            is_newcomer = self._is_newcomer()
            match = self._first_match(options)
            while match:
                self._play_match(is_newcomer)
                match, is_newcomer = self._next_match(), False

    def _is_newcomer(self) -> bool:
        """A script is told the same either way, so it is spared the queries."""
        session = self.session
        return self.screen.is_interactive and session.is_first_visit() and not session.store.best_effort.days_played()

    def _play_match(self, is_newcomer: bool) -> None:
        table = self.session.table
        between_matches.introduce(self.screen, table.match, is_newcomer=is_newcomer)
        try:
            with self._reviewing_ahead():
                table.seat(
                    HumanPlayer(coaching=table, fingerprint=table.match.fingerprint, is_newcomer=is_newcomer)
                ).play()
        except EOFError:
            if table.is_saved() and not table.match.is_finished:
                self.screen.say(_("Your match is saved. To go on: {letruc}", letruc=command_name()))
            raise
        between_matches.sum_up(self.screen, self.session)

    def _reviewing_ahead(self) -> AbstractContextManager[None]:
        """A script leaves the processor no idle time, and is shown no review at the end."""
        if not self.screen.is_interactive:
            return nullcontext()
        from letruc.terminal import backlog

        return backlog.reviewing_ahead(self.session.store, self.session.table)

    def _first_match(self, options: PlayOptions) -> StoredMatch | None:
        """Puts it on the table. There is none if the day's match is over."""
        if options.day:
            from letruc.terminal import daily

            return daily.open_day(self.screen, self.session, options.day)
        match = (None if options.is_for_new_match else self._resume(options.resume)) or self._begin(options)
        if options.coach is not None:
            self.session.table.switch_coach(options.coach)
        return match

    def _resume(self, match_id: int | None) -> StoredMatch | None:
        if match := self.session.resume_unfinished() if match_id is None else self.session.resume(match_id):
            self.screen.say(_("Resuming match {id}. For a new one: {letruc} --new", id=match.id, letruc=command_name()))
        return match

    def _begin(self, options: PlayOptions) -> StoredMatch:
        screen, session = self.screen, self.session
        is_newcomer = options.level is None and session.is_first_visit()
        between_matches.welcome(screen, lists_levels=is_newcomer and not screen.is_interactive)
        if is_newcomer and screen.is_interactive and (options.seed, options.score) == (None, None):
            from letruc.terminal import menu  # not sooner, since play starts light

            return menu.first_match(screen, session)
        match = session.begin(options.level or session.usual_level(DEFAULT_LEVEL), options.seed, options.score)
        between_matches.announce(screen, match)
        return match

    def _next_match(self) -> StoredMatch | None:
        if not self.screen.is_interactive:  # a script plays one match
            self.screen.say(_("To see what was luck and what was not: {letruc} review", letruc=command_name()))
            return None
        from letruc.terminal import menu

        return menu.next_match(self.screen, self.session)

    def _play_bot(self, name: str, options: PlayOptions) -> None:
        from letruc.arena.checks import CheckedPlayer
        from letruc.arena.loading import load_bot
        from letruc.arena.worker import ending_despite_threads

        seed = random_seed() if options.seed is None else options.seed
        with ending_despite_threads(), suppress(EOFError):
            bot = CheckedPlayer(name, load_bot(name)(computer_seed(seed)), Seat.COMPUTER)
            bot.game = GameManager(HumanPlayer(), bot, seed=seed, score=options.score or (0, 0))
            self.screen.say(_("A match against {bot}. It is not saved, and has no hints.", bot=printable(name)))
            bot.game.play()
