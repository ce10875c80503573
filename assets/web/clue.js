// The spymaster's side of a clue: typing it, correcting it, and marking the cards that it means.
//
// Marks stay on the phone until the clue is given, and follow it to the laptop, so it may be typed or spoken.

import { byId } from "./dom.js";

let draft = null; // { turn, cards, waiting }

// The number of the turn whose clue is this phone's, if the turn is not over.
function ownTurn({ scene: { board }, you }) {
  if (you?.mayClue) return board.turns.length;
  return you?.key && board.clue && board.turn === you.side ? board.turns.length - 1 : null;
}

export const mayMark = (state) => ownTurn(state) !== null && Boolean(state.you.key) && state.keyShown;
export const marked = (state) => (mayMark(state) && draft?.cards) || [];

// Called with each new state.
export function followMarks(state, send) {
  const { scene, you } = state;
  if (draft?.waiting && you?.key && scene.board.turns[draft.turn]?.side === you.side) {
    send({ type: "mark", turn: draft.turn, cards: draft.cards });
    draft.waiting = false;
  }
  if (scene.paused && you?.key && draft?.turn === scene.board.turns.length) return; // the clue is still to come
  const turn = you?.key ? ownTurn(state) : null;
  if (turn !== draft?.turn) draft = turn === null ? null : { turn, cards: you.meant, waiting: false };
  // An undo takes the clue's marks with it, and they are sent again with the next.
  if (draft && you.mayClue) draft.waiting = draft.cards.length > 0;
}

export function toggleMark(state, card, send) {
  const before = draft.cards;
  draft.cards = before.includes(card) ? before.filter((each) => each !== card) : [...before, card];
  draft.waiting = true;
  followMarks(state, send);
  const number = byId("number");
  if (state.you.mayClue && number.value === String(before.length || "")) number.value = draft.cards.length || "";
}

export function drawClueForm({ scene, you, correcting, selected }) {
  byId("clue").hidden = !(you.mayClue || correcting) || Boolean(scene.countdown) || selected !== null;
  byId("word").readOnly = correcting && you.mayCorrect === "number";
}

export function fillClueForm({ word, number }) {
  byId("word").value = word;
  byId("number").value = number;
}

export function typedClue() {
  const number = byId("number").value;
  return { type: "clue", word: byId("word").value, number: number === "unlimited" ? number : Number(number) };
}
