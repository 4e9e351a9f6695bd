"""The Gymnasium environment, in which one seat learns, and the PettingZoo one, in which both do."""

from dataclasses import replace
from operator import index
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import logger, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from letruc.computer import ComputerPlayer, Opponent, opponent_named
from letruc.computer.player import computer_seed
from letruc.env.encoding import ACTIONS, Observation, decode, encode, observation_space
from letruc.game import GameManager, Player, random_seed
from letruc.i18n import _, comma_list
from letruc.rules import Score, Seat, View, check_score, digest
from letruc.strategy.levels import DEFAULT_LEVEL
from letruc.text.position import describe_position

RENDER_MODES = ["ansi", "human"]
_AGENTS = [seat.name.lower() for seat in Seat]
_ID = "LeTruc-v0"
_API_TEST_OPTIONS = {"options": 1}  # PettingZoo's `api_test` fails an environment that refuses this dummy


class _Episodes:
    """What both environments do alike: seeding each match, and rendering it."""

    def __init__(self, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(_("render_mode is 'ansi', 'human' or None, not {mode}", mode=repr(render_mode)))
        self._render_mode = render_mode
        self._next_seed = random_seed()

    def start(self, seed: int | None, options: dict[str, Any] | None) -> tuple[int, Score]:
        """The next match's seed and starting score. One seed fixes every later match too."""
        options = options or {}
        if unknown := [repr(name) for name in options if name != "score"]:
            raise ValueError(_("the only option of reset() is 'score', not {options}", options=comma_list(unknown)))
        score = check_score(options.get("score", (0, 0)))
        seed = self._next_seed if seed is None else index(seed)
        self._next_seed = digest("reset", seed)
        return seed, score

    def render(self, view: View) -> str | None:
        if self._render_mode == "ansi":
            return describe_position(view)
        if self._render_mode == "human":
            print(describe_position(view), end="\n\n")
        else:
            logger.warn(_("render() needs a render_mode, such as render_mode='ansi'"))
        return None


class SingleAgentEnv(gymnasium.Env[Observation, int]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(
        self, opponent: str | Player = DEFAULT_LEVEL, seat: Seat = Seat.HUMAN, render_mode: str | None = None
    ) -> None:
        self._episodes, self.render_mode = _Episodes(render_mode), render_mode
        self._seat = Seat(seat)
        self._opponent = opponent if isinstance(opponent, Player) else opponent_named(opponent)
        if isinstance(self._opponent, Opponent):
            self._opponent.check_seat(self._seat.other)
        self.action_space = spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]
        self.observation_space = observation_space()  # type: ignore[assignment]
        self._game: GameManager | None = None
        self._is_over = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        match_seed, score = self._episodes.start(seed, options)
        super().reset(seed=None if seed is None else match_seed)
        if seed is not None and isinstance(self._opponent, Opponent):  # until then, the shark goes on learning
            self._opponent = opponent_named(self._opponent.level)
        other = self._opponent
        player = other if isinstance(other, Player) else ComputerPlayer(other, seed=computer_seed(match_seed))
        seats = {self._seat: None, self._seat.other: player}
        self._game = GameManager(seats[Seat.HUMAN], seats[Seat.COMPUTER], seed=match_seed, score=score)
        self._is_over = False
        return self._play_opponent(self._game), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._game is None or self._is_over:
            raise ResetNeeded(_("there is no match in play: call reset()"))
        move = decode(action)
        if move not in self._view().moves:
            self._is_over = True
            return encode(self._view()), -1.0, True, False, {"illegal_action": True}
        self._game.apply(move)
        observation, winner = self._play_opponent(self._game), self._game.winner
        self._is_over = winner is not None
        return observation, {None: 0.0, self._seat: 1.0, self._seat.other: -1.0}[winner], self._is_over, False, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return encode(self._view())["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._episodes.render(self._view())

    def _play_opponent(self, game: GameManager) -> Observation:
        game.play_on()
        if self.render_mode == "human":
            self.render()
        return encode(self._view())

    def _view(self) -> View:
        if self._game is None:
            raise ResetNeeded(_("there is no match yet: call reset()"))
        return self._game.view(self._seat)


# It checks the order of calls itself, and a wrapper would hide `action_masks`.
gymnasium.register(_ID, f"{__name__}:SingleAgentEnv", order_enforce=False, disable_env_checker=True)


def single_env(
    opponent: str | Player = DEFAULT_LEVEL, seat: Seat = Seat.HUMAN, *, render_mode: str | None = None
) -> SingleAgentEnv:
    """Matches to 12 in one `seat`, against a level's name or a `Player`. Call `reset` first."""
    environment = SingleAgentEnv(opponent, seat, render_mode)
    settings = {"opponent": opponent, "seat": seat, "render_mode": render_mode}
    environment.spec = replace(gymnasium.spec(_ID), kwargs=settings)
    return environment


class TwoAgentEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"name": "letruc_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, render_mode: str | None) -> None:
        self._episodes, self.render_mode = _Episodes(render_mode), render_mode
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in _AGENTS}
        self.observation_spaces = {agent: observation_space() for agent in _AGENTS}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed, score = self._episodes.start(seed, None if options == _API_TEST_OPTIONS else options)
        self._game = GameManager(None, None, seed=seed, score=score)
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[self._game.turn]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> Observation:
        return encode(self._game.view(Seat[agent.upper()]))

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.apply(decode(action))
        self.agent_selection = _AGENTS[self._game.turn]
        if winner := self._game.winner:
            self.rewards = {_AGENTS[winner]: 1.0, _AGENTS[winner.other]: -1.0}
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episodes.render(self._game.view(Seat.HUMAN))

    def close(self) -> None:
        """There is nothing to release."""


def env(render_mode: str | None = None) -> AECEnv:
    """A match to 12 between the agents "human" and "computer". Call `reset` first."""
    return OrderEnforcingWrapper(TwoAgentEnv(render_mode))
