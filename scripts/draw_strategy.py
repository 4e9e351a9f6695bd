"""Draws docs/strategy.svg, and prints the figures that docs/solving.md gives beside it."""

from pathlib import Path

import numpy as np

from letruc.analysis.infosets import Floats, deal_chances
from letruc.rules import HAND_SIZE, Board, Call, Card, View
from letruc.strategy import layout
from letruc.strategy.levels import LEVELS

PICTURE = Path(__file__).resolve().parents[1] / "docs/strategy.svg"
HANDS = list(layout.hands(HAND_SIZE))
ROWS = sorted({hand[1:] for hand in HANDS})  # by the middle card first, since it takes two tricks to win
CELL_WIDTH, CELL_HEIGHT, GROUP_GAP = 27, 16, 5
LEFT, TOP, PANEL_WIDTH = 62, 78, 280
WIDTH, HEIGHT = 2 * PANEL_WIDTH + 16, TOP + len(ROWS) * CELL_HEIGHT + len(Card) * GROUP_GAP + 10
NEVER, RAISE, FOLD = (236, 238, 241), (245, 150, 60), (105, 170, 240)  # all light enough for dark figures


def chances(board: Board, *calls: Call) -> Floats:
    """By hand: how often master makes one of these calls at 0-0."""
    policies = [LEVELS["master"].policy(View(board.turn, hand, (0, 0), 0, board)) for hand in HANDS]
    return np.array([sum(policy.get(call, 0.0) for call in calls) for policy in policies])


def raises() -> Floats:
    return chances(Board(), *layout.RAISES)


def folds() -> Floats:
    return chances(Board().after_call(Call.TWO_MORE), Call.FOLD)


def figures() -> list[str]:
    """In the words of docs/solving.md."""
    deals = deal_chances(layout.RANKS)
    raised = deals.sum(axis=1) * raises()
    bluffs = raised @ [middle <= Card.JACK for _, middle, _ in HANDS]
    asked = chances(Board(), Call.TWO_MORE) @ deals  # by the computer's hand
    return [
        f"raises in {raised.sum():.0%} of deals",
        f"{bluffs / raised.sum():.0%} of those raises are bluffs",
        f"folds to {asked @ folds() / asked.sum():.0%} of",
    ]


def text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style and " "}{style}>{words}</text>'


def panel(left: int, title: str, by_hand: Floats, colour: tuple[int, int, int]) -> list[str]:
    def corner(lowest: Card, higher: tuple[Card, ...]) -> tuple[int, int]:
        return left + lowest * CELL_WIDTH, TOP + ROWS.index(higher) * CELL_HEIGHT + higher[0] * GROUP_GAP

    centre, bold = left + len(Card) * CELL_WIDTH / 2, 'font-weight="bold"'
    parts = [text(centre, 26, title, f'font-size="14" {bold}'), text(centre, TOP - 26, "lowest card")]
    parts += [text(left - 26, TOP - 20, "other"), text(left - 26, TOP - 7, "two")]
    parts += [text(left + (card + 0.5) * CELL_WIDTH, TOP - 7, card, bold) for card in Card]
    for row in ROWS:
        y = corner(Card.NINE, row)[1] + 12
        parts += [text(x, y, card, bold) for x, card in zip((left - 35, left - 16), row, strict=True)]
    for hand, chance in zip(HANDS, by_hand, strict=True):
        x, y = corner(hand[0], hand[1:])
        percent = round(100 * chance)
        fill = bytes(low + (high - low) * percent // 100 for low, high in zip(NEVER, colour, strict=True)).hex()
        parts.append(f'<rect x="{x}" y="{y}" width="{CELL_WIDTH - 1}" height="{CELL_HEIGHT - 1}" fill="#{fill}"/>')
        if percent:
            parts.append(text(x + CELL_WIDTH // 2, y + 12, percent))
    return parts


def draw() -> str:
    """It has a background of its own, so that it reads the same on a light page and on a dark one."""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
        ' font-family="sans-serif" font-size="11" text-anchor="middle" fill="#1f2328">',
        "<title>Best play before the first trick at 0-0, for each of the 120 hands</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="#fff"/>',
        *panel(LEFT, "The human raises (%)", raises(), RAISE),
        *panel(LEFT + PANEL_WIDTH, "The computer folds (%)", folds(), FOLD),
        "</svg>\n",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8", newline="\n")
    print(*figures(), sep="\n")
