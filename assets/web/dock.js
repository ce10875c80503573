// What this phone can do now, at the foot of the screen where a thumb reaches.
//
// Buttons stand in two rows. Whatever makes a move is in the upper one, and whatever stops or cancels is in
// the lower one, so no run of taps on one spot can turn a card over.

import { enlarged, mayGuess, showsKey } from "./board.js";
import { drawClueForm, marked, mayMark } from "./clue.js";
import { button, byId, capitalised, element, paint, runDown } from "./dom.js";
import { nextSteps } from "./orders.js";
import { t } from "./text.js";

const PASS = "pass"; // selected, like a card, before it is confirmed

// New buttons appear where the last ones were, so all but Wait ignore taps until the finger has rested this long.
const SETTLE_MS = 350;
let settling = null;

export function drawDock(state, act) {
  const { scene, you, selected } = state;
  const { text, advice, moves = [], stops = [], span } = offer(state, act);
  const actions = byId("actions");
  const changed = paint(actions, [text, advice, moves, stops, scene.asking?.question], () => [
    text && element("p", "", text),
    advice && element("p", scene.hint ? "hint" : "aside", advice),
    ...[moves, stops].map((buttons) => buttons.length > 0 && element("div", "row", ...buttons.map(control))),
  ]);
  if (changed) settle();
  runDown(actions, span, scene.paused);

  const card = scene.board?.cards[selected];
  paint(byId("enlarged"), card, () => [card?.picture && enlarged(card, () => act.select(null))]);
  byId("caption").textContent = card?.picture ? "" : scene.caption.replace(scene.asking?.text ?? "", "").trim();
  drawClueForm(state);
  Object.assign(byId("key"), {
    hidden: !you.maySeeKey,
    className: showsKey(state) ? "" : "primary",
    textContent: showsKey(state) ? t("dock.hide_key") : t("dock.show_key"),
    onclick: () => act.showKey(!showsKey(state)),
  });
}

function control({ style, run, label }) {
  const tooSoon = () => style !== "urgent" && byId("actions").classList.contains("settling");
  return button(style, () => (tooSoon() ? settle() : run()), label);
}

function settle() {
  const { classList } = byId("actions");
  classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => classList.remove("settling"), SETTLE_MS);
}

function offer(state, act) {
  const { scene, you, selected } = state;
  if (scene.countdown) return countdown(scene, act);
  if (selected === PASS) return passing(act);
  if (selected !== null) return selection(state, act);
  // Nobody has to say what a clue meant, so that question does not stand in the next game's way.
  const optional = scene.board?.outcome && !scene.asking?.yesOrNo && !scene.asking?.choices.length;
  if (scene.asking && !optional) return question(scene.asking, you, act);
  if (state.correcting) return { advice: t(`dock.correct_${you.mayCorrect}`), stops: [keepClue(act)] };
  const steps = nextSteps(state, act);
  if (steps.moves.length) return { text: scene.asking?.text, advice: scene.missing, ...steps };
  if (you.mayCorrect === "word") {
    return { advice: advice(state), stops: [{ label: t("dock.correct"), run: () => act.correct(true) }] };
  }
  const pass = t(scene.board?.phase === "cover" ? "dock.cover_nothing" : "dock.end_turn");
  const stops = you.mayGuess && scene.board.mayPass ? [{ label: pass, run: () => act.select(PASS) }] : [];
  return { advice: advice(state), stops };
}

const keepClue = (act) => ({ label: t("dock.keep_clue"), run: () => act.correct(false) });

function advice(state) {
  const { scene, you } = state;
  if (scene.lookAway) return t("dock.look_away");
  if (scene.hint) return t("dock.hint", { sentence: scene.hint });
  if (you.sitsOut) return t("dock.sits_out");
  if (you.maySeeKey && !you.key) return t("dock.key_is_ready");
  if (scene.board?.phase === "sudden_death") return t(you.mayGuess ? "dock.sudden_death" : "dock.nothing_to_find");
  if (you.mayClue) return t(mayMark(state) ? "dock.clue_and_mark" : "dock.clue");
  if (mayMark(state)) return t("dock.mark");
  return you.mayGuess ? t(you.mayPoint ? "dock.guess" : "dock.cover") : "";
}

// A no that names no question can only stop the countdown.
function countdown({ countdown: { card, span, guesser }, board }, act) {
  const fields = card !== null && { card: capitalised(board.cards[card].name), side: guesser };
  const text = fields ? t(guesser ? "dock.turning_for" : "dock.turning", fields) : t("dock.ending");
  return { text, span, stops: [{ label: t("dock.wait"), style: "urgent", run: () => act.send({ type: "no" }) }] };
}

const cancel = (act, label = t("dock.cancel")) => ({ label, run: () => act.select(null) });

function passing(act) {
  const pass = { label: t("dock.confirm_pass"), style: "primary", run: () => act.send({ type: "pass" }) };
  return { moves: [pass], stops: [cancel(act)] };
}

function selection(state, act) {
  const { scene, you, selected } = state;
  const card = scene.board.cards[selected];
  if (mayMark(state) && !card.covered) {
    const label = t(marked(state).includes(selected) ? "dock.unmark_card" : "dock.mark_card");
    return { stops: [{ label, run: () => act.mark(selected) }, cancel(act, t("dock.close"))] };
  }
  if (!mayGuess(you, card)) return { stops: [cancel(act, t("dock.close"))] };
  const guess = {
    label: t(you.mayPoint ? "dock.final_answer" : "dock.cover_card", { card: capitalised(card.name) }),
    style: "primary",
    run: () => act.send({ type: "guess", card: card.name }),
  };
  const on = !scene.pointers.some((pointer) => pointer.card === selected && pointer.name === you.name);
  const point = {
    label: on ? t("dock.point") : t("dock.stop_pointing"),
    run: () => act.send({ type: "point", card: selected, on }),
  };
  return { moves: [guess], stops: you.mayPoint ? [point, cancel(act)] : [cancel(act)] };
}

function question({ text, span, choices, yesOrNo, question }, you, act) {
  if (!you.mayAnswer) return { text, span, advice: t("dock.not_asked") };
  const answer = (label, style, move) => ({ label, style, run: () => act.send({ ...move, question }) });
  const moves = choices.map((choice, at) => {
    const label = t("dock.choice", { number: at + 1, choice: capitalised(choice) });
    return answer(label, "primary", { type: "choose", number: at + 1 });
  });
  if (yesOrNo) moves.push(answer(t("dock.yes"), "primary", { type: "yes" }));
  return { text, span, moves, stops: [answer(yesOrNo ? t("dock.no") : t("dock.cancel"), "", { type: "no" })] };
}
