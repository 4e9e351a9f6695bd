"""Options that several commands share."""

import json
from functools import partial

import click

from letruc.computer import LEVELS
from letruc.saves.notation import read_score, read_seed

score_option = partial(click.option, "--score", type=read_score, metavar="H-C")
seed_option = partial(click.option, "--seed", type=read_seed, metavar="N")
LEVEL = click.Choice(list(LEVELS), case_sensitive=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")


def print_json(data: object) -> None:
    print(json.dumps(data))
