"""`HumanPlayer`, who reads moves from the keyboard and shows what happens."""

from contextlib import suppress
from typing import TYPE_CHECKING

from letruc.coach.lessons import Lesson
from letruc.errors import LeTrucError
from letruc.game import Player
from letruc.i18n import _
from letruc.rules import Event, Move, Seat, View, match_winner
from letruc.service.coaching import Coaching, UnsavedCoaching
from letruc.service.table import automatic_move
from letruc.strategy.levels import check_level
from letruc.terminal import drawing, keys
from letruc.terminal.screen import BAD, READING_SECONDS, Screen
from letruc.terminal.vocabulary import Prompt, understand
from letruc.text import narration

if TYPE_CHECKING:
    from letruc.service.advice import Verdict
    from letruc.terminal.match_coach import MatchCoach

POINTS_TO_LEARN_RANKS = 4  # until so many are scored, a newcomer is reminded that 7 and 8 are the top cards


class HumanPlayer(Player):
    """The person at the keyboard. `choose` raises EOFError when they quit or their input ends."""

    def __init__(
        self,
        level: str | None = None,
        *,
        coach: bool = False,
        coaching: Coaching | None = None,
        fingerprint: str | None = None,
        is_newcomer: bool = True,
    ) -> None:
        """Hints, and the `coach` that speaks up after a costly move, need the `level` being played.

        In place of both, the game itself gives `coaching`, with what it knows of the match and of the player.
        """
        self._coaching = coaching or UnsavedCoaching(level if level is None else check_level(level), coach)
        self._fingerprint, self._is_newcomer = fingerprint, is_newcomer
        self._seat = Seat.HUMAN
        self._screen = Screen(asks=True)
        self._is_playing = False  # until seated or answered, they are being set a question, as in a drill
        self._has_watched = False
        self._unjudged: tuple[View, Move] | None = None  # their own choice, until the coach has seen it
        self._remark: Verdict | None = None  # what `why` is about, until their next choice or hint

    def take_seat(self, seat: Seat) -> None:
        self._seat, self._is_playing = seat, True

    def choose(self, view: View) -> Move:
        self._seat = view.seat  # another player may be passing views on to this one
        if self._has_watched and not view.board.history:
            self._screen.pause(meanwhile=lambda: self._prepare_round(view))
        move = self._play_unasked(view) or self._ask_for_move(view)
        self._is_playing = self._has_watched = True
        return move

    def _play_unasked(self, view: View) -> Move | None:
        """A script is always asked. So is one who faces no level, since a bot may accept a raise that it must lose."""
        faces_level = view.seat is Seat.HUMAN and self._coaching.level
        if not (self._is_playing and self._screen.is_interactive and faces_level and (card := automatic_move(view))):
            return None
        if not self._has_watched:
            self._draw_position(view)
        self._screen.pause(READING_SECONDS)
        self._screen.say(narration.tell_automatic_move(view))
        self._screen.pause(READING_SECONDS)
        return card

    def _draw_position(self, view: View) -> None:
        drawing.draw_position(self._screen, view, self._coaching.level, recap=not self._has_watched)

    def _ask_for_move(self, view: View) -> Move:
        self._draw_position(view)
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
                elif word == "seed":
                    drawing.draw_fingerprint(self._screen, self._fingerprint)
                elif self._confirm(view, move := self._read_move(word, view)):
                    self._unjudged, self._remark = (view, move), None
                    return move
            except (keys.TypingError, LeTrucError) as error:
                self._screen.say(str(error), BAD)

    def observe(self, event: Event) -> None:
        screen, me = self._screen, self._seat
        if event.seat is me:
            screen.say()
            self._remark_on_choice()
        elif event.move is not None:
            screen.pause()
        is_learning = self._is_newcomer and sum(event.score) < POINTS_TO_LEARN_RANKS
        drawing.draw_event(screen, event, me, knows_ranks=not is_learning)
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

    def _remark_on_choice(self) -> None:
        choice, self._unjudged = self._unjudged, None
        if not (choice and self._coaching.is_coached):
            return
        with suppress(LeTrucError):  # there are no hints in this seat
            self._remark = self._match_coach().remark(*choice)
            # What follows would push the remark off the screen before it could be read.
            while self._remark and self._screen.is_interactive and asks_why(self._screen):
                self._match_coach().explain(choice[0], self._remark)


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


def asks_why(screen: Screen) -> bool:
    return ask(screen, Prompt.TRAINING, _("Enter to go on, why, or quit")) in ("why", "hint")


def confirm(screen: Screen, question: str) -> bool:
    return ask(screen, Prompt.YES_OR_NO, question) == "yes"
