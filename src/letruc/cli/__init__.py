"""The command line."""

from letruc.cli.program import LeTruc

__all__ = ["LeTruc"]
