"""The command that scores a level or a bot exactly."""

from functools import partial
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from letruc.cli.bot_losses import draw_losses, losses_json
from letruc.cli.options import LEVEL, json_option, report, score_option
from letruc.computer import opponent_named
from letruc.errors import LeTrucError
from letruc.i18n import N_, _, percent
from letruc.process import command_name
from letruc.rules import Score, Seat
from letruc.strategy.levels import DEFAULT_LEVEL, LEVEL_NAMES, game_value
from letruc.terminal.screen import Screen, print_error, printable
from letruc.text.names import level_name

if TYPE_CHECKING:
    from letruc.arena.scoring import Verification


@click.command(help=N_("Measure a level or a bot against perfect play, or a bot against a level."))
@click.option("--level", type=LEVEL, default=DEFAULT_LEVEL, show_default=True, help=N_("The level to measure."))
@click.option(
    "--bot",
    metavar="BOT",
    help=N_("A bot with a policy(view), as file.py, file.py:Class or module:Class. Runs its code."),
)
@click.option("--against", type=LEVEL, help=N_("Give the bot's exact chance, in the human's seat, against this level."))
@click.option(
    "--seat",
    type=click.Choice(Seat, case_sensitive=False),
    help=N_("The seat that it takes.  [default: computer, or human with --against]"),
)
@score_option(default="0-0", help=N_("Start from this score; later ones are quicker."))
@json_option
def verify(level: str, bot: str | None, against: str | None, seat: Seat | None, score: Score, as_json: bool) -> None:
    name = level if bot is None else bot
    _check_verify_options(name, bot, against, seat)
    from letruc.arena.scoring import chance_against, verify_strategy
    from letruc.terminal.progress_bar import progress_bar

    bar, warn = progress_bar(_("Verifying"), logged=bool(bot)), partial(_warn_of_long_run, name)
    if against is None:
        with bar as progress:
            result = verify_strategy(name, Seat.COMPUTER if seat is None else seat, score, progress, warn)
        contradiction = result.contradiction
        draw = _draw_level_verification if bot is None else _draw_bot_verification
        report(_verification_json(result), as_json, lambda screen: draw(screen, result))
    else:
        with bar as progress:
            chance, contradiction = chance_against(name, against, score, progress, warn)
        pairing = {
            "human": name,
            "computer": against,
            "score": score,
            "human_wins": chance,
            "contradiction": contradiction,
        }
        report(pairing, as_json, lambda screen: _draw_pairing(screen, name, against, score, chance))
    if contradiction:
        warning = _("These figures are those of the bot's policy, and it does not play by that.")
        print_error(f"\n{warning}\n{contradiction}")


def _check_verify_options(name: str, bot: str | None, against: str | None, seat: Seat | None) -> None:
    has_level = click.get_current_context().get_parameter_source("level") is not ParameterSource.DEFAULT
    if against is not None and (bot is None or has_level):
        raise click.UsageError(_("--against goes with --bot, and not with --level. A level's name can be the bot."))
    if bot is not None and has_level:
        raise click.UsageError(_("Give --level or --bot, not both. For a bot's chance against a level, use --against."))
    if against is not None and seat is Seat.COMPUTER:
        raise click.UsageError(
            _("--against puts the bot in the human's seat. To try it in the computer's, use the arena.")
        )
    if name in LEVEL_NAMES and opponent_named(name).learns:
        raise LeTrucError(
            _(
                "shark has no fixed strategy to measure: it starts as master, and then adapts. Whatever it has learnt, "
                "no way of playing gains more than 2% over the best response to master. To measure that: "
                "{letruc} verify --level master",
                letruc=command_name(),
            )
        )
    if against is not None and opponent_named(against).learns:
        raise LeTrucError(
            _(
                "shark adapts as it plays, so there is no exact chance against it. For an estimate: "
                "{letruc} arena BOT shark",
                letruc=command_name(),
            )
        )


def _warn_of_long_run(bot: str) -> None:
    print_error(
        _(
            "The bot {bot} mixes its moves, and reaches so many positions that this will take minutes or more. "
            "For a quicker answer, have its policy give only the likeliest move, start later with --score 10-10, "
            "or get an estimate from the arena.",
            bot=bot,
        )
    )


def _draw_pairing(screen: Screen, bot: str, level: str, score: Score, chance: float) -> None:
    human, computer = score
    sentence = _(
        "{bot}, in the human's seat, wins {chance} of matches against {level} from {human}-{computer}.",
        bot=printable(bot),
        chance=percent(chance, 2),
        level=level_name(level),
        human=human,
        computer=computer,
    )
    screen.say(sentence, "bold")
    screen.say(_("The game's value for that seat: {value}", value=percent(game_value()[human][computer], 2)))


def _verification_json(result: "Verification") -> dict[str, object]:
    losses = losses_json(result.report) if result.report else None
    return {
        "opponent": result.opponent,
        "score": result.score,
        "seat": result.seat.name.lower(),
        **result.proof._asdict(),
        "leaks": losses["kinds"] if losses else [],
        "report": losses,
        "contradiction": result.contradiction,
    }


def _figure(chance: float) -> str:
    return f"{percent(chance, 3):>8}  "


def _draw_level_verification(screen: Screen, result: "Verification") -> None:
    if result.seat is Seat.HUMAN:
        premise = N_(
            "Suppose that you knew the whole strategy of {name} in the human's seat, and played perfectly against it."
        )
    else:
        premise = N_(
            "Suppose that you knew the whole strategy of {name} in the computer's seat, "
            "and played perfectly against it."
        )
    proof, (human, computer) = result.proof, result.score
    screen.say(_(premise, name=printable(result.opponent)))
    screen.say()
    best = _("From {human}-{computer} you would win", human=human, computer=computer)
    screen.say(best, lead=_figure(proof.best_response))
    screen.say(_("The game's value: what your seat is proven to win against any opponent"), lead=_figure(proof.value))
    screen.say(_("The difference: the most that its flaws give you"), "bold", lead=_figure(proof.exploitability))
    screen.say()
    screen.say(_("From no later score do they give more than {worst}.", worst=percent(proof.worst, 3)))


def _draw_bot_verification(screen: Screen, result: "Verification") -> None:
    if result.seat is Seat.HUMAN:
        headline = N_("{bot}, in the human's seat, wins {chance} of matches against perfect play from {score}.")
    else:
        headline = N_("{bot}, in the computer's seat, wins {chance} of matches against perfect play from {score}.")
    # The proof is in the opponent's chances. A match has no draw, so the bot has the rest.
    proof, score = result.proof, "{}-{}".format(*result.score)
    chance = percent(1 - proof.best_response, 3)
    screen.say(_(headline, bot=printable(result.opponent), chance=chance, score=score), "bold")
    screen.say(_("That opponent knows the bot's whole strategy, so no other holds it to less."))
    screen.say()
    screen.say(_("The game's value: no bot can be sure of more in that seat"), lead=_figure(1 - proof.value))
    screen.say(_("The difference: the most that its flaws cost it"), lead=_figure(proof.exploitability))
    screen.say()
    screen.say(_("From no later score do they cost more than {worst}.", worst=percent(proof.worst, 3)))
    if result.report:
        draw_losses(screen, result.report)
        if (rest := proof.exploitability - result.report.per_match) > (result.report.margin or 0):
            sentence = N_(
                "The rest, about {rest}, is the price of being predictable. master never punishes a habit, but an "
                "opponent who knows the bot does. To pay less, have its policy mix its moves."
            )
            screen.say()
            screen.say(_(sentence, rest=percent(rest, 0)))
