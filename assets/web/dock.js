// What this phone can do now, at the foot of the screen where a thumb reaches.

import { button, byId, capitalised, element, paint, runDown } from "./dom.js";

export const PASS = "pass"; // selected, like a card, before it is confirmed

// New buttons appear where the last ones were, so the second half of a double tap must not reach them.
const SETTLE_MS = 350;
let settling = null;

export function drawDock(state, act) {
  const { scene, you } = state;
  const { text, buttons = [], span } = offer(state, act);
  const actions = byId("actions");
  const changed = paint(actions, [text, buttons, scene.asking?.question], () => [
    text && element("p", buttons.length ? "" : "caption", text),
    buttons.length > 0 &&
      element("div", "row", ...buttons.map(({ style, run, label }) => button(style, run, label))),
  ]);
  if (changed) settle(actions);
  runDown(actions, span, scene.paused);

  byId("clue").hidden = !you.mayClue || Boolean(scene.countdown);
  byId("hide-key").hidden = !you.key || Boolean(scene.board.outcome);
  byId("hide-key").textContent = state.keyHidden ? "Show the key" : "Hide the key";
  for (const control of byId("dock").querySelectorAll("#actions button, #clue button")) {
    control.disabled = !state.online;
  }
}

function settle(node) {
  node.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => node.classList.remove("settling"), SETTLE_MS);
}

function offer({ scene, you, selected }, act) {
  if (scene.countdown) return countdown(scene, act);
  if (selected !== null) return confirmation(scene.board, selected, act);
  if (scene.asking) return question(scene.asking, you, act);
  if (you.mayGuess) return guessing(scene.board, act);
  if (you.mayClue) return { text: "Say your clue, or type it." };
  return { text: scene.lookAway ? "A key is going on the TV. Look away unless it is yours." : scene.caption };
}

function countdown({ countdown: { card, span }, board }, act) {
  const text = card === null ? "Ending the turn…" : `Turning over ${capitalised(board.cards[card].name)}…`;
  return { text, span, buttons: [{ label: "Wait!", style: "urgent", run: () => act.move({ type: "wait" }) }] };
}

function confirmation(board, selected, act) {
  const card = board.cards[selected]?.name;
  const lead = board.phase === "cover" ? "Cover" : "Final answer:";
  const [label, move] =
    selected === PASS ? ["Yes, pass", { type: "pass" }] : [`${lead} ${capitalised(card)}`, { type: "guess", card }];
  return {
    buttons: [
      { label, style: "primary wide", run: () => act.move(move) },
      { label: "Cancel", run: () => act.select(null) },
    ],
  };
}

function question({ text, span, choices, yesOrNo, question }, you, act) {
  const answer = (label, style, move) => ({ label, style, run: () => act.move({ ...move, question }) });
  const buttons = choices.map((choice, at) => answer(capitalised(choice), "primary", { type: "choose", number: at + 1 }));
  if (yesOrNo) buttons.push(answer("Yes", "primary", { type: "yes" }));
  const no = answer(yesOrNo ? "No" : "Cancel", "", { type: "no" });
  return { text, span, buttons: you.mayAnswer ? [...buttons, no] : [no] };
}

function guessing(board, act) {
  const covering = board.phase === "cover";
  const pass = { label: covering ? "Cover nothing" : "End the turn", run: () => act.select(PASS) };
  return {
    text: covering ? "Tap a card to cover, then confirm." : "Say your guess, or tap a card and confirm.",
    buttons: board.mayPass ? [pass] : [],
  };
}
