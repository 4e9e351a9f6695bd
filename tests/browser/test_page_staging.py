"""Staging: its order, what it must not give away, skipping it, and the taps that must and must not count."""

import pytest
from driving import (
    ANIMATED,
    MOVES,
    RERAISED_SEED,
    WON_ROUND_SEED,
    button,
    centre,
    click,
    dealt,
    every_coaching_screen,
    every_screen,
    hand,
    is_over,
    moves_sent,
    open_sheet,
    play_on,
    press,
    redrawn,
    settled,
    sheet,
    stop_clock,
    with_settings,
)
from playwright.sync_api import expect

from letruc.rules import Dealer

STILL = [{"reduced_motion": "reduce"}, {"script": with_settings(speed="none"), **ANIMATED}]
THREE_TRICK_SEED = 11  # played from the left, the first round is open until its last card

# Notes all that can be seen or heard on a board, each time that any of it changes.
WATCH = """(board) => {
  const texts = (selector) => [...board.querySelectorAll(selector)].map((part) => part.textContent).join(" ");
  const look = () => ({
    middle: [...board.querySelectorAll(".place [data-card]")].map((card) => card.dataset.card),
    taken: board.querySelectorAll(".taken").length,
    glowing: board.querySelectorAll(".place[data-outcome=won]").length,
    note: texts(".trick-note"),
    score: texts(".score b"),
    banner: texts(".banner"),
    mood: board.querySelector(".portrait").dataset.mood,
    bubble: texts(".bubble"),
    chips: texts(".chip"),
    lines: texts(".prompt p"),
    announced: texts("[role=status]"),
    moves: board.querySelectorAll("[data-move]").length,
    sounds: window.sounds,
  });
  window.seen = [{ ...look(), time: performance.now() }];
  new MutationObserver(() => seen.push({ ...look(), time: performance.now() }))
    .observe(board, { subtree: true, childList: true, attributes: true });
}"""
# Notes the length of each of staging's pauses and animations, and the pitches of each sound.
SPY = """window.timings = [], window.sounds = [];
const later = setTimeout, animate = Element.prototype.animate;
window.setTimeout = (f, ms) => (f.name === "finish" && timings.push(ms), later(f, ms));
Element.prototype.animate = function (keyframes, options) {
  timings.push(options);
  return animate.call(this, keyframes, options);
};
const setValue = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  window.sounds = [...sounds, value];
  return setValue.call(this, value, time);
};"""
COUNT_MOTION = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => Promise.race(
    [animation.finished, new Promise((resolve) => setTimeout(resolve, 3000))])));
  const moving = new Set();
  for (const end = performance.now() + 300; performance.now() < end; await new Promise(requestAnimationFrame))
    for (const animation of document.getAnimations()) moving.add(animation);
  return moving.size;
}"""
# The cards that a finger would touch at a trick's middle, and at each card's rank.
IN_SIGHT = """(pair) => {
  const at = (x, y) => document.elementFromPoint(x, y).closest(".card").firstChild.href.baseVal.split("-").at(-1);
  const { x, y, width, height } = pair.getBoundingClientRect();
  const corners = [...pair.children].map((card) => card.getBoundingClientRect());
  return [at(x + width / 2, y + height / 2), corners.map((box) => at(box.x + box.width / 4, box.y + box.height / 6))];
}"""
ALL_DRAWN = """() => [...document.querySelectorAll("main :is(.card, .portrait) > use:first-child")]
  .every((drawing) => drawing.getBBox().width > 0)"""


def watched(page, action, board="main .board"):
    page.locator(board).evaluate(WATCH)
    action()
    return page.evaluate("seen")


def changes(frames, *names):
    values = [tuple(frame[name] for name in names) for frame in frames]
    return [value for value, before in zip(values, [None, *values], strict=False) if value != before]


def is_won_by_all_but_the_lowest_card(mine, theirs):
    return mine[0] < min(theirs) and mine[1] > max(theirs)


def test_a_round_ends_in_order_and_nothing_tells_before_the_cards_turn(visit_server):
    page = visit_server(THREE_TRICK_SEED, script=SPY, **ANIMATED)
    for _ in range(2):
        click(page, "Play the")
    frames = watched(page, lambda: click(page, "Play the"))

    assert changes(frames, "middle", "score", "banner") == [
        ([], "0 0", ""),
        (["back"], "0 0", ""),
        (["back", "back"], "0 0", ""),
        (["8", "9"], "0 0", ""),
        (["8", "9"], "0 0", "+1 for you"),
        (["8", "9"], "1 0", "+1 for you"),
        ([], "1 0", ""),
    ]
    face_down = [frame for frame in frames if "back" in frame["middle"]]
    assert changes(face_down, "mood", "bubble", "lines", "moves", "announced", "taken") == [
        ("thinking", "", "", 0, frames[0]["announced"], 2)
    ]
    assert frames[-1]["moves"] == 5


def test_the_winning_card_is_on_top_in_either_pile_and_both_ranks_show(visit_server):
    page = visit_server(THREE_TRICK_SEED, size="narrow")
    for _ in range(2):
        click(page, "Play the")
    page.reload()  # with no motion, the latest trick stays in the middle until then
    piles = [dealt(page).locator(f".pile.{side} .pair").evaluate(IN_SIGHT) for side in ("mine", "theirs")]
    (my_top, (my_winner, its_loser)), (its_top, (my_loser, its_winner)) = piles
    assert (my_top, its_top) == (my_winner, its_winner)
    assert (my_winner, my_loser) == ("10", "10")
    assert "10" not in (its_loser, its_winner)


def test_a_last_trick_that_goes_to_the_rounds_loser_never_glows_and_says_why(visit_server):
    seed = next(seed for seed in range(999) if is_won_by_all_but_the_lowest_card(*Dealer(seed).deal(1)))
    page = visit_server(seed, **ANIMATED)
    redrawn(page, hand(page).last.click)
    frames = watched(page, lambda: redrawn(page, hand(page).last.click))
    ending = [frame for frame in frames if frame["banner"]]
    assert changes(ending, "banner", "glowing", "note") == [("+1 for you", 0, "This last trick no longer mattered.")]
    assert frames[-1]["note"] == ""


def test_the_sounds_are_the_same_for_a_won_and_a_lost_trick_until_the_cards_turn(visit_server):
    before_turn, after = [], []
    for seed in (WON_ROUND_SEED, THREE_TRICK_SEED):
        page = visit_server(seed, script=SPY, **ANIMATED)
        frames = watched(page, lambda page=page: click(page, "Play the"))
        as_faces_appear = next(frame for frame in frames if set(frame["middle"]) - {"back"})
        before_turn.append(as_faces_appear["sounds"])
        after.append(page.evaluate("sounds"))
        page.close()
    assert before_turn[0] == before_turn[1]
    assert after[0] != after[1]


def test_a_raise_back_comes_after_the_offer_and_the_chips_follow_it(visit_server):
    page = visit_server(RERAISED_SEED, **ANIMATED)
    assert changes(watched(page, lambda: click(page, "Two more?")), "bubble", "chips")[1:] == [
        ("", "stake1"),
        ("", "stake1 offer2"),
        ("Two more?", "stake1 offer2"),
        ("Two more?", "stake2 offer4"),
    ]
    expect(page.locator("main .prompt p")).to_have_text(["It raises back, to play for 4."])


def test_the_face_and_the_timing_do_not_depend_on_a_hidden_card(visit_server):
    seeds = (448, 4004)  # master accepts and plays its 7, and keeps a J and an 8, or a 9 and a Q
    (mine, theirs), (same, other) = (Dealer(seed).deal(1) for seed in seeds)
    assert (mine, theirs[-1]) == (same, other[-1])
    assert not set(theirs[:2]) & set(other[:2])
    shown = []
    for seed in seeds:
        page = visit_server(seed, script=SPY, **ANIMATED)
        page.evaluate("timings.length = 0")
        frames = watched(page, lambda page=page: [click(page, name) for name in ("Two more?", "Play the")])
        shown.append((changes(frames, "mood", "bubble", "middle", "lines"), page.evaluate("[timings, sounds]")))
        page.close()
    assert shown[0] == shown[1]
    faces, (timings, _) = shown[0]
    assert len(faces) > 5 < len(timings)


def test_a_card_leaves_before_the_answer_and_a_refusal_puts_it_back(visit_server):
    page, held = visit_server(THREE_TRICK_SEED, expected_error="503", **ANIMATED), []
    page.route("**/api/move", lambda route: held.append(route))
    hand(page).first.click()
    expect(page.locator(".place.mine [data-card=back]")).to_be_visible()
    expect(page.locator(MOVES)).to_have_count(0)
    held[0].fulfill(status=503, json={"error": "Not now."})
    expect(page.locator("#notice")).to_have_text("Not now.")
    expect(page.locator("main .hand [data-move]")).to_have_count(3)
    expect(page.locator(".place [data-card]")).to_have_count(0)


@pytest.mark.parametrize(("gap", "by_key"), [(60, False), (450, False), (450, True)])
def test_a_double_tap_during_staging_skips_it_and_makes_no_move(visit_server, gap, by_key):
    page = visit_server(THREE_TRICK_SEED, **ANIMATED)
    sent, spot = moves_sent(page), centre(button(page, "Two more?"))
    tap = (lambda: page.keyboard.press("t")) if by_key else (lambda: page.mouse.click(*spot))
    stop_clock(page)  # so only a skip can end the staging
    page.keyboard.press("1")
    tap()
    expect(page.locator(".taken")).to_have_count(1)
    page.clock.run_for(gap)
    tap()
    page.clock.resume()
    expect(hand(dealt(page))).to_have_count(2)
    assert sent == ["10"]


@pytest.mark.parametrize("options", [ANIMATED, *STILL])
def test_a_tap_that_lands_as_a_new_hand_appears_makes_no_move(visit_server, options):
    page = visit_server(WON_ROUND_SEED, **options)
    sent = moves_sent(page)
    click(page, "Play the")
    hand(page).first.click()
    page.wait_for_selector(".banner")
    page.wait_for_function(
        "() => { const cards = document.querySelectorAll('.hand button'); cards[2]?.click(); return cards[2]; }"
    )
    expect(hand(dealt(page))).to_have_count(3)
    assert len(sent) == 2


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_second_tap_on_next_round_does_not_raise_on_the_new_hand(visit_server, motion):
    page = visit_server(WON_ROUND_SEED, size="phone", script=with_settings(wait="on"), reduced_motion=motion)
    play_on(page, "Next round")
    sent, box = moves_sent(page), button(page, "Next round").bounding_box()
    x, y = box["x"] + 20, box["y"] + 20
    stop_clock(page)
    page.mouse.click(x, y)
    page.clock.run_for(450)
    page.mouse.click(x, y)
    page.clock.resume()
    expect(hand(dealt(page))).to_have_count(3)
    assert sent == []


@pytest.mark.parametrize("options", STILL)
def test_with_no_motion_three_quick_taps_play_three_cards_and_the_result_stays(visit_server, options):
    page = visit_server(THREE_TRICK_SEED, **options)
    sent, spots = moves_sent(page), [centre(card) for card in hand(page).all()]
    page.locator("main .board").evaluate(WATCH)
    for spot in spots:
        page.mouse.click(*spot)
    button(page, "Last round").wait_for()
    frames = page.evaluate("seen")
    assert sent == ["10", "10", "8"]
    shown = next(index for index, frame in enumerate(frames) if frame["banner"])
    gone = next(frame for frame in frames[shown:] if not frame["banner"])
    assert gone["time"] - frames[shown]["time"] > 1900


def test_a_level_picked_during_a_slow_move_is_carried_out(visit_server):
    page, held = visit_server(THREE_TRICK_SEED, **ANIMATED), []
    page.route("**/api/move", lambda route: held.append(route))
    hand(page).first.click()
    button(open_sheet(page, "New"), "club").click()
    held[0].continue_()
    expect(page.locator("main .scoreboard")).to_contain_text("club")
    expect(hand(dealt(page))).to_have_count(3)
    expect(page.locator(".taken, .place [data-card]")).to_have_count(0)


def test_no_move_is_marked_under_a_sheet_or_while_a_new_match_is_on_its_way(visit_server):
    page, held = visit_server(THREE_TRICK_SEED), []
    page.route("**/api/new", lambda route: held.append(route))
    open_sheet(page, "New")
    expect(page.locator(MOVES)).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(MOVES)).to_have_count(5)
    button(open_sheet(page, "New"), "club").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(MOVES)).to_have_count(0)
    held[0].continue_()
    expect(page.locator(MOVES)).to_have_count(5)


def test_every_tap_of_a_plain_match_is_a_decision(visit_server, server):
    page, taps = visit_server(THREE_TRICK_SEED), 0
    while not is_over(page):
        assert server.ask("table")["auto_move"] is None
        redrawn(page, page.locator(MOVES).first.click)
        taps += 1
    assert taps == 56  # always the lowest card, and never a raise


def test_a_decided_round_left_by_the_terminal_finishes_when_the_page_opens(visit_server, server):
    visit_server.begin("master", WON_ROUND_SEED, "0-0")
    assert server.play(2)["auto_move"]
    page = visit_server()
    expect(page.locator(".score.mine b")).to_have_text("1")
    expect(open_sheet(page, "Last round").locator(".trick.mine")).to_have_count(3)


def test_a_second_try_is_staged_too(visit_server):
    page = visit_server(RERAISED_SEED, "8-8")
    press(page, "tf")
    play_on(page, "Rematch")
    open_sheet(page, "Review")
    open_sheet(page, "Try again")
    page.emulate_media(**ANIMATED)
    play = sheet(page).locator(".hand [data-move]").first.click
    frames = watched(page, lambda: (play(), settled(page)), "dialog .board")
    assert changes(frames, "middle")[:3] == [([],), (["back"],), (["back", "back"],)]


@pytest.mark.parametrize("tour", [every_screen, every_coaching_screen])
def test_every_idle_screen_is_still(version_1, visit_server, tour):
    page = visit_server(RERAISED_SEED, "8-8", "phone", script=with_settings(speed="fast"), **ANIMATED)
    assert [screen for screen in tour(page) if page.evaluate(COUNT_MOTION)] == []


def test_the_focus_ring_never_surrounds_an_empty_box(visit_server):
    page, held = visit_server(THREE_TRICK_SEED, **ANIMATED), []
    page.route("**/api/move", lambda route: held.append(route))
    prompt = page.locator("main .prompt")
    page.keyboard.press("1")
    expect(prompt).to_be_focused()
    expect(prompt).to_be_empty()
    assert prompt.evaluate("prompt => getComputedStyle(prompt).outlineStyle") == "none"
    held[0].continue_()
    expect(dealt(page).locator("main .prompt")).to_have_css("outline-style", "solid")


def test_the_cards_keep_their_faces_when_one_is_tapped_while_the_server_is_down(visit_server, server):
    page = visit_server(THREE_TRICK_SEED, expected_error="net::ERR_", **ANIMATED)
    page.wait_for_function(ALL_DRAWN)
    server.stop()
    hand(page).first.click()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(hand(dealt(page))).to_have_count(3)
    assert page.evaluate(ALL_DRAWN)
    server.start()
    click(page, "Play the")
    assert page.evaluate(ALL_DRAWN)
