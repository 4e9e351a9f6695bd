"""Shows where a bot loses, for `arena --report` and `verify --bot`."""

from typing import TYPE_CHECKING, Any

from letruc.coach.categories import Theme
from letruc.coach.facts import NEGLIGIBLE
from letruc.i18n import N_, _, ngettext, percent
from letruc.rules import Seat, View
from letruc.saves.encoding import encode_score
from letruc.saves.notation.writer import write_cards, write_moves
from letruc.terminal.screen import Screen
from letruc.text.names import level_name, typed_name
from letruc.text.position import describe_position
from letruc.text.teaching import principle_title

if TYPE_CHECKING:
    from letruc.arena.losses import Loss, LossReport

_KINDS = {
    Theme.CARDS: N_("Choosing a card"),
    Theme.RAISING: N_("Whether to raise a strong hand"),
    Theme.BLUFFING: N_("Whether to bluff"),
    Theme.ANSWERING: N_("Answering a raise"),
    Theme.REMAINDER: N_('Whether to call "My remainder!"'),
}


def losses_json(losses: "LossReport") -> dict[str, object]:
    def row(key: str, loss: "Loss[Any]") -> dict[str, object]:
        view, move, best, cost, _kind = loss.costliest
        return {
            key: loss.key,
            "loss": loss.per_match,
            "position": describe_position(view),
            "advise": _advise_arguments(view, losses.level),
            "move": str(move),
            "best": str(best),
            "cost": cost,
        }

    return {
        "matches": losses.matches,
        "loss": losses.per_match,
        "margin": losses.margin,
        "kinds": [row("kind", loss) for loss in losses.by_kind],
        "principles": [row("principle", loss) for loss in losses.by_principle],
    }


def _advise_arguments(view: View, level: str) -> list[str] | None:
    if view.seat is Seat.COMPUTER:
        return None  # `advise` takes only the human's seat
    history = [write_moves(view.board.history)] if view.board.history else []
    return [write_cards(view.dealt), *history, "--score", encode_score(view.score), "--level", level]


def draw_losses(screen: Screen, losses: "LossReport") -> None:
    screen.heading(_("Where it loses against {level}", level=level_name(losses.level)))
    screen.say(
        ngettext(
            "Beside the best moves, it gives away {loss} of winning chance a match, going by {count} match.",
            "Beside the best moves, it gives away {loss} of winning chance a match, going by {count} matches.",
            losses.matches,
            loss=percent(losses.per_match) + (f" ± {percent(losses.margin)}" if losses.margin else ""),
        )
    )
    kinds = [(_(_KINDS[loss.key]), loss) for loss in losses.by_kind]
    principles = [
        (principle_title(loss.key) if loss.key else _("Moves that keep the principles"), loss)
        for loss in losses.by_principle
    ]
    _draw_group(screen, _("By kind of decision"), kinds, losses.level)
    _draw_group(screen, _("By the principle that it departs from"), principles, losses.level)


def _draw_group(screen: Screen, heading: str, rows: list[tuple[str, "Loss[Any]"]], level: str) -> None:
    from letruc.arena.referee import command_line

    if not (rows := [(title, loss) for title, loss in rows if loss.per_match >= NEGLIGIBLE]):
        return
    screen.heading(heading)
    for title, (_key, per_match, (view, move, best, cost, _kind)) in rows:
        screen.say(title, "bold", lead=(figure := f"{percent(per_match):>7}  "))
        example = N_('At its worst, it played "{move}" where "{best}" is {cost} better:')
        margin = " " * len(figure)
        screen.say(_(example, move=typed_name(move), best=typed_name(best), cost=percent(cost)), lead=margin)
        if arguments := _advise_arguments(view, level):
            print(margin + command_line("advise", *arguments))  # not wrapped, so that it can be pasted
        else:
            screen.say(describe_position(view), lead=margin + "  ")
