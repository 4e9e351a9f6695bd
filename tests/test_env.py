import random
import re
import shutil
import subprocess
import sys
import warnings

import numpy as np
import pytest
from helpers import ROOT

pytest.importorskip("pettingzoo", reason="the environment needs PettingZoo")

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

with warnings.catch_warnings():
    # If pygame is installed, PettingZoo's checks import one of its own games in a way that it has deprecated.
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo.test import api_test, render_test, seed_test

from letruc import Call, Card, ComputerPlayer, GameManager, IllegalMoveError, Seat
from letruc.env import ACTIONS, encode, env, single_env
from letruc.rules import Board


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # advice on style: names, and Dict spaces
def test_pettingzoos_own_checks():
    api_test(env(), num_cycles=300)
    seed_test(env)
    render_test(env)


def decode(seen):
    """Rebuilds what a seat knows from the layout in docs/bots.md, and requires nothing to be left over."""
    seat, board = Seat(seen[20]), Board()
    for trick in seen[22:].reshape(3, 36):
        for call in trick[16:].reshape(5, 4):
            if call.any():
                board = board.after_call(list(Call)[call.nonzero()[0].item()])
        if trick[:16].any():
            own, other = Card(trick[:8].nonzero()[0].item()), Card(trick[8:16].nonzero()[0].item())
            board = board.after_cards(*((own, other) if seat is Seat.HUMAN else (other, own)))
    hand = tuple(card for card in Card for _ in range(seen[card]))
    face_down = Card(seen[8:16].nonzero()[0].item()) if seen[8:16].any() else None
    return seat, hand, face_down, board.tricks, board.calls, *seen[16:20], bool(seen[21])


@pytest.mark.parametrize("seed", [*range(5), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 30))])
def test_observations_masks_and_rewards_follow_the_rules(seed):
    game, twin, dice = env(), GameManager(None, None, seed=seed), random.Random(seed)
    game.reset(seed=seed)
    while not twin.winner:
        assert game.agent_selection == twin.turn.name.lower()
        assert game.last()[1:4] == (0, False, False)
        for seat in Seat:
            view, observation = twin.view(seat), game.observe(seat.name.lower())
            assert game.observation_space(seat.name.lower()).contains(observation)
            known = (view.hand, view.face_down, view.tricks, view.calls, *view.score, view.stake, view.offer or 0)
            assert decode(observation["observation"]) == (seat, *known, seat is twin.turn)
            assert observation["action_mask"].dtype == np.int8
            assert {ACTIONS[action] for action in observation["action_mask"].nonzero()[0]} == set(view.moves)
        move = dice.choice(twin.view().moves)
        twin.apply(move)
        game.step(ACTIONS.index(move))
    rewards = {}
    for agent in game.agent_iter():
        rewards[agent] = game.last()[1]
        game.step(None)
    assert rewards == {twin.winner.name.lower(): 1, twin.winner.other.name.lower(): -1}


@pytest.mark.parametrize("action", [ACTIONS.index(Call.FOLD), -4, 12, None])
def test_an_illegal_action_changes_nothing(action):
    game = env("ansi")
    game.reset(seed=1)
    before = game.render()
    with pytest.raises(IllegalMoveError):
        game.step(action)
    assert game.render() == before


def test_without_pettingzoo_the_error_says_how_to_install_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import letruc.env"
    assert 'pip install ".[env]"' in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr


@pytest.mark.parametrize(("opponent", "seat"), [("master", Seat.HUMAN), (ComputerPlayer("club"), Seat.COMPUTER)])
def test_gymnasiums_own_checks(opponent, seat):
    check_env(single_env(opponent, seat))


@pytest.mark.parametrize("seat", Seat)
def test_one_agent_sees_what_encode_gives_and_is_paid_for_the_match(seat):
    bot = ComputerPlayer("club", seed=1)
    game, twin = single_env(bot, seat), GameManager(bot, bot, seed=5, score=(9, 8))
    observation, _ = game.reset(seed=5, options={"score": (9, 8)})
    while not twin.winner:
        if twin.turn is seat:
            assert all(np.array_equal(observation[part], array) for part, array in encode(twin.view()).items())
            assert {ACTIONS[action] for action in game.action_masks().nonzero()[0]} == set(twin.view().moves)
            observation, reward, is_over, *_ = game.step(ACTIONS.index(bot.choose(twin.view())))
        twin.step()
    assert (reward, is_over) == (1 if twin.winner is seat else -1, True)


def test_for_one_agent_an_illegal_action_loses_the_match():
    game = single_env()
    for _ in range(2):
        with pytest.raises(ResetNeeded):
            game.step(0)
        game.reset()
        assert game.step(ACTIONS.index(Call.FOLD))[1:] == (-1, True, False, {"illegal_action": True})


def test_both_take_a_starting_score_and_refuse_a_wrong_one():
    both = env()
    both.reset(options={"score": (3, 10)})
    assert both.observe("computer")["observation"][16:18].tolist() == [10, 3]
    for game in (both, single_env()):
        with pytest.raises(ValueError, match="0 to 11"):
            game.reset(options={"score": (12, 0)})


@pytest.mark.parametrize("make", [env, single_env])
@pytest.mark.parametrize("options", [{"scores": (3, 10)}, {"score": (3, 10), "scores": 1}, {"options": 1, "scores": 1}])
def test_both_refuse_an_unknown_option_by_name(make, options):
    with pytest.raises(ValueError, match=r"not .*'scores'"):
        make().reset(options=options)


def test_gymnasium_makes_it_with_no_import_and_no_warning():
    code = "import gymnasium; game = gymnasium.make('letruc.env:LeTruc-v0'); game.reset(); print(game.action_masks())"
    ran = subprocess.run([sys.executable, "-W", "error", "-c", code], capture_output=True, text=True)
    assert ("True" in ran.stdout, ran.stderr) == (True, "")


@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_the_same_game_from_its_name_or_its_spec():
    settings = {"opponent": "club", "seat": Seat.COMPUTER, "render_mode": "ansi"}
    direct, named = single_env(**settings), gymnasium.make("LeTruc-v0", **settings)
    checked = gymnasium.make("LeTruc-v0", disable_env_checker=False, **settings)
    seen = set()
    for game in (direct, named, checked, gymnasium.make(direct.spec), gymnasium.make(named.spec)):
        game.reset(seed=3)
        observation, *_ = game.step(game.get_wrapper_attr("action_masks")().argmax())
        seen.add((observation["observation"].tobytes(), game.render()))
    assert len(seen) == 1


@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_a_vector_of_games():
    games, rewards = gymnasium.make_vec("LeTruc-v0", 3, opponent="club"), set()
    observations, _ = games.reset(seed=1, options={"score": (11, 11)})
    for _ in range(20):
        observations, paid, _, _, info = games.step(observations["action_mask"].argmax(axis=1))
        rewards |= set(paid)
        assert not info
    assert {abs(reward) for reward in rewards} == {0, 1}


def test_two_agents_honour_truncation_and_the_order_of_calls(caplog):
    game = env()
    with pytest.raises(AssertionError, match="reset"):
        game.step(0)
    game.reset()
    game.truncations.update(human=True, computer=True)
    for _ in game.agent_iter():
        game.step(None)
    game.step(None)
    assert (game.agents, "after all agents are terminated" in caplog.text) == ([], True)


@pytest.mark.slow
def test_the_learning_example_wins_60_percent_and_its_bot_plays_from_any_folder(letruc, tmp_path, monkeypatch):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    script = shutil.copy(ROOT / "examples/learn.py", tmp_path)  # it saves its model beside itself
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, cwd=tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert float(re.search(r"wins\s+([\d.]+)%", ran.stdout)[1]) >= 60
    monkeypatch.chdir(elsewhere)
    assert letruc("arena", f"{script}:Learnt", "master", "--matches", 5).status == 0
