"""The shark's strategy for one round, as arrays for the analysis and as a policy for play."""

from letruc.analysis.infosets import Floats, InfoSets
from letruc.analysis.strategies import level_strategy
from letruc.rules import Board, Score, View
from letruc.strategy import layout
from letruc.strategy.features import Policy
from letruc.strategy.levels import LEVELS, Level

MASTER = LEVELS["master"]

NodeStrategies = dict[str, Floats]  # by node name; then by action, card history and hand


class SharkStrategy:
    """A level's strategy, but for the nodes at which the shark has worked out its own."""

    name = MASTER.name
    ignores_cards_once_settled = True  # there it plays as master does

    def __init__(self, node_strategies: NodeStrategies, level: Level = MASTER) -> None:
        self._node_strategies, self._level, self._level_strategy = node_strategies, level, level_strategy(level)
        self.risk = 0.0  # set once it has been measured

    def __call__(self, board: Board, score: Score, infosets: InfoSets, reach: Floats) -> Floats:
        node_strategy = self._node_strategies.get(layout.node_name(board))
        if node_strategy is None:
            return self._level_strategy(board, score, infosets, reach)
        has_every_history = len(infosets.file_rows) == node_strategy.shape[1]
        return node_strategy if has_every_history else node_strategy.take(infosets.file_rows, axis=1)

    def policy(self, view: View) -> Policy:
        node_strategy = self._node_strategies.get(layout.node_name(view.board)) if view.moves else None
        if node_strategy is None:
            return self._level.policy(view)
        probabilities = node_strategy[:, layout.row(view.board), layout.hands(len(view.hand))[view.hand]].tolist()
        return {
            move: probability
            for move, probability in zip(layout.actions(view.board, view.hand), probabilities, strict=True)
            if probability
        }
