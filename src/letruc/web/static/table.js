// Draws the table from what the server sent.

import { card, fan, tricks } from "./cards.js";
import { button, byId, html, percent } from "./dom.js";

/**
 * @typedef {object} Hands what the player can do
 * @property {(move: Move) => void} play
 * @property {() => void} hint
 * @property {() => void} next
 * @property {() => void} review
 * @property {() => void} again
 */

/** @type {Scene | undefined} */
let drawn;

/**
 * @param {Table} table
 * @param {Scene} scene the table's present scene, or the ending that has yet to be read
 * @param {Hint | null} hint
 * @param {Hands} hands
 */
export function drawTable(table, scene, hint, hands) {
  const over = scene === table.ending;
  const moves = over ? [] : table.moves;
  const played = playedIn(scene);
  const turning = drawn && played > playedIn(drawn) ? played - 1 : -1;
  const dealt = !drawn || played < playedIn(drawn) ? "dealt" : "";
  const focused = document.activeElement;
  drawn = scene;

  byId("scoreboard").replaceChildren(
    score("mine", "You", `first to ${table.target}`, scene.score[0], table.target),
    html("div", { class: "stakes" }, chip("stake", scene.stake), scene.offer !== null && chip("offer", scene.offer)),
    score("theirs", "Computer", table.level, scene.score[1], table.target),
  );
  const backs = scene.hand.map(() => "back");
  byId("their-hand").replaceChildren(fan(backs, `The computer's hand: ${backs.length} face down`, dealt));
  byId("tricks").replaceChildren(tricks(scene, turning));
  byId("story").replaceChildren(...story(table, scene, hint));

  const held = scene.hand.map((name, place) => {
    const move = moves.find((legal) => legal.move === name);
    if (!move) return fan([name], `Your ${name}`);
    const label = html("span", { class: "unseen" }, move.name);
    return button({ "aria-keyshortcuts": place + 1 }, () => hands.play(move), card(name), label, chance(hint, name));
  });
  byId("hand").replaceChildren(
    over
      ? html("p", { class: "banner" }, table.verdict ?? scene.points)
      : html("div", { class: `fan ${dealt}`, role: "group", "aria-label": "Your hand" }, ...held),
  );

  const ranks = table.order.map((name) => html(scene.hand.includes(name) ? "b" : "span", {}, `${name} `));
  byId("order").replaceChildren(html("p", {}, html("small", {}, "low "), ...ranks, html("small", {}, "high")));
  byId("actions").replaceChildren(...(over ? afterRound(table, hands) : calls(moves, hint, hands)));

  // Redrawing removed the button that had the focus.
  if (focused && !focused.isConnected) focusFirstMove();
}

export function focusFirstMove() {
  document.querySelector("main")?.querySelector("button")?.focus();
}

/** @param {Scene} scene */
function playedIn(scene) {
  return scene.tricks.filter(Boolean).length;
}

/**
 * @param {string} side
 * @param {string} name
 * @param {string} note
 * @param {number} points
 * @param {number} target
 */
function score(side, name, note, points, target) {
  const pegs = Array.from({ length: target }, (_, peg) => html("i", { class: peg < points ? "won" : "" }));
  return html(
    "div",
    { class: `score ${side}` },
    html("b", {}, `${points}`),
    html("span", {}, name, html("small", {}, note)),
    html("span", { class: "pegs" }, ...pegs),
  );
}

/**
 * @param {string} kind
 * @param {number} points
 */
function chip(kind, points) {
  return html("div", { class: `chip ${kind}` }, kind, html("b", {}, `${points}`));
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {Hint | null} hint
 */
function story(table, scene, hint) {
  if (hint) {
    const best = table.moves.find((move) => move.move === hint.chances[0]?.[0]);
    const advice = html("strong", {}, `Best: ${best?.name}`);
    return [html("p", {}, advice), html("p", {}, hint.reason, " The tags give your chance of the match.")];
  }
  const next = scene === table.ending ? (table.verdict ?? "") : `You hold ${scene.hand.join(", ")}.`;
  return [
    html("p", {}, (scene.story ?? []).join(" ")),
    html("p", {}, html("strong", {}, scene.outlook)),
    html("small", {}, table.fair_play),
    html("p", { class: "unseen" }, `You ${scene.score[0]}, computer ${scene.score[1]}. ${next}`),
  ];
}

/**
 * @param {Hint | null} hint
 * @param {string} move
 */
function chance(hint, move) {
  const entry = hint?.chances.find(([name]) => name === move);
  const best = entry === hint?.chances[0];
  return entry && html("span", { class: best ? "chance best" : "chance" }, best && "★ ", percent(entry[1]));
}

/**
 * @param {Move[]} moves
 * @param {Hint | null} hint
 * @param {Hands} hands
 */
function calls(moves, hint, hands) {
  const buttons = moves
    .filter((move) => move.effect)
    .map((move) =>
      button(
        { "aria-keyshortcuts": move.move.charAt(0) },
        () => hands.play(move),
        move.name,
        html("small", {}, move.effect),
        chance(hint, move.move),
      ),
    );
  return [...buttons, button({ class: "hint", "aria-keyshortcuts": "h" }, hands.hint, "Hint")];
}

/**
 * @param {Table} table
 * @param {Hands} hands
 */
function afterRound(table, hands) {
  if (!table.verdict) return [button({ class: "primary", "aria-keyshortcuts": "n" }, hands.next, "Next round")];
  return [
    button({}, hands.review, "Review", html("small", {}, "what was luck, and what was not")),
    button({ class: "primary", "aria-keyshortcuts": "n" }, hands.again, "Play again"),
  ];
}
