"""`HumanPlayer`, who reads moves from the keyboard and shows what happens."""

from contextlib import suppress
from typing import TYPE_CHECKING

from letruc.coach.lessons import Lesson
from letruc.errors import LeTrucError
from letruc.game import Player
from letruc.i18n import _
from letruc.rules import Event, Move, Seat, View, match_winner
from letruc.service.coaching import Coaching, UnsavedCoaching
from letruc.strategy.levels import check_level
from letruc.terminal import drawing, keys
from letruc.terminal.screen import BAD, Screen
from letruc.terminal.vocabulary import Prompt, understand
from letruc.text import narration

if TYPE_CHECKING:
    from letruc.service.advice import Verdict
    from letruc.terminal.match_coach import MatchCoach


class HumanPlayer(Player):
    """The person at the keyboard. `choose` raises EOFError when they quit or their input ends."""

    def __init__(self, level: str | None = None, *, coach: bool = False, coaching: Coaching | None = None) -> None:
        """Hints, and the `coach` that speaks up after a costly move, need the `level` being played.

        In place of both, the game itself gives `coaching`.
        """
        self._coaching = coaching or UnsavedCoaching(level if level is None else check_level(level), coach)
        self._seat = Seat.HUMAN
        self._screen = Screen(asks=True)
        self._last_choice: tuple[View, Move] | None = None
        self._remark: Verdict | None = None  # what `why` is about, until the next move or hint

    def take_seat(self, seat: Seat) -> None:
        self._seat = seat

    def choose(self, view: View) -> Move:
        self.take_seat(view.seat)  # another player may be passing views on to this one
        if self._last_choice and not view.board.history:
            self._screen.pause(meanwhile=lambda: self._prepare_round(view))
        drawing.draw_position(self._screen, view, self._coaching.level, recap=self._last_choice is None)
        drawing.draw_choices(self._screen, view)
        while True:
            word = ask(self._screen, keys.prompt_for(view), _("Your move"))
            try:
                if word == "hint":
                    self._remark = None
                    self._match_coach().hint(view)
                elif word == "why":
                    self._match_coach().explain(view, self._remark)
                elif word == "coach":
                    self._match_coach().switch(view)
                elif self._confirm(view, move := self._read_move(word, view)):
                    self._last_choice, self._remark = (view, move), None
                    return move
            except (keys.TypingError, LeTrucError) as error:
                self._screen.say(str(error), BAD)

    def observe(self, event: Event) -> None:
        screen, me = self._screen, self._seat
        if event.seat is me:
            screen.say()
            self._remark_on_last_choice()
        elif event.move is not None:
            screen.pause()
        drawing.draw_event(screen, event, me)
        if event.board.is_over:
            screen.pause()
            if winner := match_winner(event.score):
                screen.heading(_("The match is over"))
                screen.say(narration.tell_match(event.score, me), f"bold {drawing.style_for(winner, me)}")
            else:
                screen.say(_("The cards are dealt again."))

    def _prepare_round(self, view: View) -> None:
        """Lets the shark think during the pause between two rounds."""
        with suppress(LeTrucError):
            self._coaching.strategy(view.score)

    def _read_move(self, word: str, view: View) -> Move:
        """A blank line in a script is never a move, or it would shift all the moves after it."""
        if not word and self._screen.is_interactive and (card := keys.lone_card(view)):
            return card
        return keys.read_move(word, view)

    def _confirm(self, view: View, move: Move) -> bool:
        """A script is warned but not asked, since its next line is its next move."""
        if warning := narration.lost_round_warning(view, move):
            self._screen.say(warning, BAD)
            return not self._screen.is_interactive or confirm(self._screen, _("Raise anyway? (yes, no)"))
        return True

    def _match_coach(self) -> "MatchCoach":
        from letruc.terminal.match_coach import MatchCoach  # not sooner, so that play starts quickly

        return MatchCoach(self._screen, self._coaching)

    def _remark_on_last_choice(self) -> None:
        if self._coaching.is_coached and self._last_choice:
            with suppress(LeTrucError):  # there are no hints in this seat
                self._remark = self._match_coach().remark(*self._last_choice)


def ask(screen: Screen, prompt: Prompt, question: str) -> str:
    """The next typed line, as English. `help`, `rules`, `lesson N` and `quit` work at every prompt."""
    while True:
        word = understand(screen.read_line(f"{question}> "), prompt)
        if word in ("quit", "exit"):
            raise EOFError
        if word == "help":
            drawing.draw_help(screen)
        elif word == "rules":
            drawing.draw_rules(screen)
        elif lesson := next((lesson for lesson in Lesson if word == f"lesson{lesson.value}"), None):
            from letruc.terminal.coaching import draw_lesson

            draw_lesson(screen, lesson)
        else:
            return word


def confirm(screen: Screen, question: str) -> bool:
    return ask(screen, Prompt.YES_OR_NO, question) == "yes"
