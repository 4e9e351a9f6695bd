"""`LeTruc`: the program."""

import errno
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from letruc.cli import matches, strategy
from letruc.cli.options import LEVEL, score_option, seed_option
from letruc.errors import LeTrucError
from letruc.rules import Seat
from letruc.saves.autosave import Autosave, SavedGame
from letruc.terminal.human import HumanPlayer, ask
from letruc.terminal.screen import BAD, Screen, complain
from letruc.words import manual, story

INTERRUPTED = 130


class LeTruc:
    """Seats a person at the table, for as many matches as they like."""

    @staticmethod
    def main(argv: Sequence[str] | None = None) -> int:
        """Run a command line, and return its exit status."""
        try:
            return int(_letruc.main(argv, "letruc", standalone_mode=False) or 0)
        except click.ClickException as error:
            error.show()
            return error.exit_code
        except (LeTrucError, OSError) as error:  # such as a full disk under standard output
            complain(str(error))
            return 1
        except (click.Abort, KeyboardInterrupt):
            return INTERRUPTED

    def _play(self, coach: bool, resume: int | None, new: bool, **settings: Any) -> None:
        """`settings` are a new match's level, seed and score."""
        new = new or any(value is not None for value in settings.values())
        if new and resume is not None:
            raise click.UsageError(
                "--resume cannot go with --new, --seed, --score or --level, which start a new match."
            )
        screen, autosave = Screen(asks=True), Autosave(warn=complain)
        human = HumanPlayer(coach=coach)
        with autosave.store as store:
            stored = store.last_played() if resume is None else store.get(resume)
            if stored and not new and (stored.can_resume or resume is not None):
                game = autosave.resume(human, stored)
                screen.say(f"Resuming match {game.id}. For a new one: letruc --new")
            else:
                screen.heading("Le Truc")
                screen.say(manual.WELCOME)
                screen.say("At any prompt: help, rules, hint, quit.")
                game = self._begin(screen, autosave, human, settings)
            try:
                while True:
                    human.level = game.record.level
                    game.play()
                    self._sum_up(screen, game)
                    if not self._wants_another(screen, autosave, game):
                        return
                    game = self._begin(screen, autosave, human, {"level": game.record.level})
            except EOFError:
                if game.winner is None and not autosave.has_failed:
                    screen.say("Your match is saved. To go on: letruc")

    def _begin(self, screen: Screen, autosave: Autosave, human: HumanPlayer, settings: dict[str, Any]) -> SavedGame:
        game = autosave.begin(human, **settings)
        screen.say()
        screen.say(f"A new match against {game.record.level}. The deals are fixed; their seed's fingerprint is")
        screen.say(game.fingerprint)
        return game

    def _sum_up(self, screen: Screen, game: SavedGame) -> None:
        boards = [steps[-1].after.board for _, steps in game.record.rounds()]
        won = sum(board.winner is Seat.HUMAN for board in boards)
        highest = max(board.stake for board in boards)
        screen.say(f"You won {won} of {story.counted(len(boards), 'round')}. The highest stake was {highest}.")
        screen.say("The seed, which deals this match again with --seed, was")
        screen.say(str(game.record.seed))

    def _wants_another(self, screen: Screen, autosave: Autosave, game: SavedGame) -> bool:
        if not screen.is_live:
            screen.say("To see what was luck and what was not: letruc review")
            return False
        while True:
            screen.say()
            word = ask(screen, "Another match? (yes, no, review)> ")
            if word in ("y", "yes", "n", "no"):
                return word.startswith("y")
            if word in ("r", "review", "hint"):
                matches.show_review(game.record, autosave.store, game.id)
            else:
                screen.say("Not understood: type yes, no or review.", BAD)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            print(end="", flush=True)
        except OSError as error:
            if not isinstance(error, BrokenPipeError) and (os.name, error.errno) != ("nt", errno.EINVAL):
                raise
            # Whoever was reading has left. Python would complain as it flushed on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        return status


@click.command("play")
@seed_option(help="Start a match that this number repeats.")
@score_option(help="Start a match from this score, yours first.")
@click.option("--level", type=LEVEL, help="Start a match at this level.")
@click.option("--new", is_flag=True, help="Start a match, though one is unfinished.")
@click.option("--resume", type=int, metavar="ID", help="Go back to a match in the history.")
@click.option("--coach", is_flag=True, help="Hear straight away when a move costs something.")
def _play(**options: Any) -> None:
    """Play in the terminal. This is the default."""
    LeTruc()._play(**options)


@click.group(
    cls=_Commands,
    commands=[_play, *matches.COMMANDS, *strategy.COMMANDS],
    params=list(_play.params),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="letruc")
@click.pass_context
def _letruc(context: click.Context, /, **options: Any) -> None:
    """Play Le Truc, an old bluffing card game, against the computer.

    With no command, goes on with your last match, or starts one.
    """
    if context.invoked_subcommand is None:
        context.invoke(_play, **options)
    elif given := [name for name, value in options.items() if value is not None and value is not False]:
        raise click.UsageError(f"--{given[0]} is for play. A command's own options go after the command.")
