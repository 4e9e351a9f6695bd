"""The coach during a match in the terminal: hints, remarks and `why`."""

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Move, Seat, View
from letruc.service import advice
from letruc.service.advice import Position, Verdict
from letruc.service.coaching import Coaching
from letruc.terminal import coaching
from letruc.terminal.screen import Screen


class MatchCoach:
    """Where there can be no coach, each method raises a LeTrucError that says why."""

    def __init__(self, screen: Screen, game: Coaching) -> None:
        self._screen, self._game = screen, game

    def hint(self, view: View) -> None:
        hint = advice.hint(self._position(view))
        self._game.note_help()
        coaching.draw_hint(self._screen, hint)

    def remark(self, view: View, move: Move) -> Verdict | None:
        """Speaks only if the move mattered, and returns what was said."""
        if verdict := advice.remark(self._position(view), move, self._game.tips):
            self._game.note_help()
            coaching.draw_remark(self._screen, verdict)
        return verdict

    def explain(self, view: View, remark: Verdict | None) -> None:
        """Gives the figures behind the remark, or else behind a hint for this view."""
        if remark:
            explanation = advice.explain(remark.position, remark.decision.move)
        else:
            explanation = advice.explain(self._position(view))
        self._game.note_help()
        coaching.draw_explanation(self._screen, explanation)

    def switch(self, view: View) -> None:
        self._position(view)  # raises if there can be no coach here
        self._game.switch_coach(not self._game.is_coached)
        coaching.draw_switch(self._screen, self._game.is_coached)

    def _position(self, view: View) -> Position:
        if (level := self._game.level) is None or view.seat is not Seat.HUMAN:
            raise LeTrucError(_("Hints are for the human's seat, against one of the computer's levels."))
        return Position(level, self._game.strategy(view.score), view)
