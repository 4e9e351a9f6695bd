"""A bot in ten lines. Try it: letruc arena examples/bold.py:Bold master"""

from letruc import Call, Card, Player, View


class Bold(Player):
    def choose(self, view: View) -> Card | Call:
        if view.hand[0] >= Card.KING and Call.TWO_MORE in view.moves:
            return Call.TWO_MORE
        return view.hand[-1] if view.offer is None else Call.ACCEPT if view.hand[-1] >= Card.ACE else Call.FOLD
