import json
import re
from statistics import mean, stdev

import pytest
from helpers import FIXTURES, Random, played, read_record, recorded, review

from letruc import Call, ComputerPlayer, GameManager, Player, Seat
from letruc.analysis.infosets import deal_chances
from letruc.coach.hints import hint, judge
from letruc.coach.study import Study
from letruc.record import Record
from letruc.saves.rows import StoredMatch
from letruc.strategy import layout
from letruc.strategy.levels import LEVELS, best_response_odds
from letruc.web import replies


class Flawless(Player):
    def __init__(self, level):
        self.level = level

    def choose(self, view):
        return next(iter(hint(LEVELS[self.level], view).chances))


def review_reply(reviewed):
    return replies.review(reviewed, StoredMatch.of(Record("club", (0, 0), None)))


def assert_adds_up(reviewed):
    assert reviewed.start + reviewed.luck - reviewed.lost + reviewed.ungraded == pytest.approx(
        reviewed.result, abs=1e-9
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_review_accounts_for_the_result(level):
    for seed, score in enumerate([(0, 0), (5, 8), (9, 3), (11, 9), (10, 11)]):
        record = recorded(Random(seed), level, seed, score)
        reviewed = review(record)
        assert_adds_up(reviewed)
        assert (reviewed.result, reviewed.ungraded) == (record.replay().score[0] >= 12, 0)
        assert reviewed.start == best_response_odds(level)[score[0]][score[1]]
        for decision in reviewed.decisions[:6]:
            chances = hint(LEVELS[level], decision.view).chances
            assert decision.cost == pytest.approx(chances[decision.best] - chances[decision.move], abs=1e-11)


def test_an_unfinished_match_is_accounted_for_at_any_move():
    record = recorded(Random(3), "master", 3)
    for count in range(len(record.replay().rounds[0].transitions) + 1):
        reviewed = review(record._replace(deals=record.deals[:1], moves=record.moves[:count]))
        assert_adds_up(reviewed)


@pytest.mark.slow
def test_the_luck_of_the_deal_is_zero_on_average():
    weights = deal_chances(8).sum(axis=1)
    chances = [Study(LEVELS["master"], (10, 9), hand).chance_after_deal for hand in layout.hands(3)]
    assert weights @ chances == pytest.approx(best_response_odds("master")[10][9], abs=1e-10)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "score"), [("master", (9, 10)), ("club", (10, 11))])
def test_playing_every_best_move_loses_nothing_and_wins_as_verify_says(level, score):
    reviews = [review(recorded(Flawless(level), level, seed, score)) for seed in range(300)]
    for reviewed in reviews:  # so luck alone accounts for the result
        assert reviewed.start + reviewed.luck == pytest.approx(reviewed.result, abs=1e-9)
    wins = [reviewed.result for reviewed in reviews]
    assert abs(mean(wins) - best_response_odds(level)[score[0]][score[1]]) < 2.58 * stdev(wins) / len(wins) ** 0.5


@pytest.mark.slow
def test_luck_averages_zero_for_a_bad_player_too():
    lucks = [review(recorded(Random(seed), "master", seed, (9, 10))).luck for seed in range(300)]
    assert abs(mean(lucks)) < 2.58 * stdev(lucks) / len(lucks) ** 0.5


def test_a_hint_is_exact_where_it_can_be_worked_by_hand():
    # The 7 cannot lose the last trick, and a spoilt one goes to the first trick's taker.
    view = played("7 8 9", "J K Q", "H 8, C K; H 9, C Q", (11, 11)).view(Seat.HUMAN)
    assert list(hint(LEVELS["novice"], view).chances.values()) == pytest.approx([1, 1, 1])
    # With the round lost, the computer scores the stake, and will take any raise.
    view = played("9 9 9", "J K Q", "H 9, C K; H 9, C Q").view(Seat.HUMAN)
    chances = hint(LEVELS["novice"], view).chances
    assert chances[view.hand[0]] == pytest.approx(best_response_odds("novice")[0][1])
    assert chances[Call.REMAINDER] == pytest.approx(0)
    assert judge(LEVELS["novice"], view, Call.REMAINDER).grade == "blunder"


def test_hint_lists_every_legal_move_and_changes_nothing(letruc):
    shown = letruc("--seed", 7, typed="hint\n").out
    listed = re.findall(r"^  (\S.*?) +[\d.]+%$", shown, re.MULTILINE)
    assert len(listed) == len(GameManager(Random(0), Random(0), seed=7).view().moves)
    assert json.loads(letruc("history", "--json").out)[0]["moves"] == 0


def test_the_coach_speaks_only_after_a_costly_move(letruc):
    view = played("9 9 9", "9 J J")._replace(hands=recorded(Random(0), "club", 7).deals[0]).view(Seat.HUMAN)
    best, *_, worst = hint(LEVELS["master"], view).chances
    assert "Coach" not in letruc("--seed", 7, "--coach", typed=str(best)).out
    assert "Coach" not in letruc("--seed", 7, typed=str(worst)).out
    assert "Coach" in letruc("--seed", 7, "--coach", typed=str(worst)).out


def test_a_round_that_the_level_would_never_play_is_ungraded(letruc):
    record = """Le Truc record 1
    Round 1: H 7 8 9, C 7 7 7
    H two more, C fold; H 7, C 7; H 8, C 7
    """
    figures = json.loads(letruc("review", "-", "--json", typed=record).out)
    assert (figures["luck"], figures["lost"]) == (0, 0)
    assert figures["start"] + figures["ungraded"] == pytest.approx(best_response_odds("master")[1][0])
    assert "Round 1 cannot be graded" in letruc("review", "-", typed=record).text


def test_a_review_goes_round_by_round_with_both_hands_and_the_reasons(letruc):
    shown = letruc("review", FIXTURES / "version-1.txt").text
    for part in ("Round 2, at 0-8", "You held 9 9 Q, and the computer 9 10 K", "[1]", "was better", "of the time"):
        assert part in shown


def test_a_review_hides_the_computers_cards_until_the_round_is_over():
    record = recorded(Random(3), "club", 3)
    told = review_reply(review(record._replace(deals=record.deals[:1], moves=record.moves[:2])))
    assert told["rounds"][0]["hands"]["theirs"] is None


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 30))])
def test_a_review_adds_up_as_printed(seed):
    def tenths(text):
        return [round(10 * float(figure)) for figure in re.findall(r"([-+]?[\d.]+)%", text)]

    player = Random(seed) if seed % 3 else ComputerPlayer("club", seed=seed)
    reviewed = review(recorded(player, "master", seed, (8, 7)))
    told = review_reply(reviewed)
    start, luck, choices, result = tenths(" ".join(dict(told["account_rows"]).values()))
    assert start + luck + choices == result
    assert sum(tenths(" ".join(told["notes"][:1]))) == -choices
    if marked := [round(1000 * one.cost) for one in reviewed.decisions if one.is_mistake]:
        assert sum(marked) == tenths(told["notes"][0])[0]


def test_a_flawless_match_costs_plain_zero_and_forced_moves_are_not_praised():
    reviewed = review(recorded(Flawless("club"), "club", 2, (10, 10)))
    told = review_reply(reviewed)
    assert (dict(told["account_rows"])["Your choices"], "would have added" in " ".join(told["notes"])) == (
        "0.0%",
        False,
    )
    record = read_record(b"Le Truc record 1 Level club Round 1: H 777 C 888 H remainder C accept " + b"H 7 C 8 " * 3)
    assert {point["note"]["text"] for point in review_reply(review(record))["points"][1:]} == {"There was no choice."}


def test_why_explains_the_remark_and_then_the_hint(letruc):
    shown = letruc("--seed", 28, "--coach", typed="9\nt\na\nwhy\nhint\nwhy\n").text
    remarked, hinted = shown.split("Your move>")[4:7:2]
    assert ('"Fold" was better' in remarked, 'Best: "Play the' in hinted) == (True, True)
    assert all(part in remarked for part in ("In your seat, master", "raises back", "still holds"))


def test_advise_as_json(letruc):
    ran = letruc("advise", "9 10 7", "H 9, C K, H two more, C two more", "--score", "4-7", "--json")
    advice = json.loads(ran.out)
    assert list(advice) == ["moves", "their_best", "reason", "lessons"]
    assert advice["lessons"] == {"move": "fold", "rule": "When it raises back"}
    assert [list(move) for move in advice["moves"]] == [
        ["move", "chance", "wins_round", "loses_round", "master_plays"]
    ] * 3
    assert sum(move["master_plays"] for move in advice["moves"]) == pytest.approx(1)
    assert sum(advice["their_best"].values()) == pytest.approx(1)
    assert next(move for move in advice["moves"] if move["move"] == "fold")["loses_round"] == 1


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (["9 10"], "3 cards"),
        (["9 10 7 7"], "3 cards"),
        (["9 10 7", "H 8, C K"], "does not hold the 8"),
        (["9 9 9", "H 9, C 9, H 9, C 9"], "only 4"),
        (["9 10 7", "H 9"], "computer's turn"),
        (["9 10 7", "C 9"], "turn of H"),
        (["9 10 7", "H fold"], "may not now"),
        (["9 10 7", "9 K"], "H or C"),
        (["9 10 7", "H 9 C K H 10 C K H 7 C K"], "round is over"),
        (["9 10 7", "H two more C two more", "--score", "11-11"], "never makes"),
    ],
)
def test_an_impossible_position_is_explained(letruc, position, cause):
    ran = letruc("advise", *position)
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err


def test_a_sum_that_passes_the_whole_says_how_and_the_shark_says_what_it_risks():
    reviewed = review(recorded(Random(1), "master", 1, (10, 10)))
    told = [
        " ".join(review_reply(reviewed._replace(**changes))["notes"])
        for changes in ({"rounds": [], "result": reviewed.start}, {"rounds": reviewed.rounds * 30}, {"level": "shark"})
    ]
    assert ["can pass 100%" in notes for notes in told[:2]] == [False, True]
    assert ["It takes risks" in notes for notes in told] == [False, False, True]
