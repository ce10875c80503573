// Tonight's words: the box that takes a word or a pasted list, the answer for each, and those that wait.

import { button, byId, element, paint } from "./dom.js";
import { t } from "./text.js";

const LONGEST_SHOWN = 60; // characters of a refused entry; the box has the whole of it

let sent = "";

export function drawWords({ scene, you }, act) {
  byId("words").hidden = !you.mayAddWord;
  if (!you.mayAddWord) byId("rulings").replaceChildren();
  paint(byId("added"), scene.addedWords, () => scene.addedWords.map((word) => addedWord(word, act)));
}

function addedWord(word, act) {
  const remove = button("", () => takeBack(word, act), "×");
  remove.setAttribute("aria-label", t("words.remove", { word }));
  return element("li", "", word, remove);
}

function takeBack(word, act) {
  byId("rulings").querySelector(".accepted")?.replaceChildren();
  act.send({ type: "remove-word", word });
}

// The box keeps its text until the game has answered, so a lost connection loses no words.
export function sendWords(act, notify) {
  const { value, dataset } = byId("new-words");
  if (value.length > Number(dataset.longest)) return notify(t("words.too_long", { most: dataset.longest }));
  sent = value;
  act.send({ type: "add-word", word: value });
}

export function showRulings(rulings) {
  const accepted = rulings.filter(({ refusal }) => !refusal).map(({ word }) => word);
  const refused = rulings.filter(({ refusal }) => refusal);
  const box = byId("new-words");
  if (sent && box.value.startsWith(sent)) {
    const typedSince = box.value.slice(sent.length).trim();
    box.value = [...refused.map(({ word }) => word), typedSince].filter(Boolean).join("\n");
  }
  sent = "";
  const answers = [accepted.length && acceptedWords(accepted), refused.length && refusals(refused, accepted)];
  byId("rulings").replaceChildren(...answers.filter(Boolean));
  byId("rulings").scrollIntoView({ block: "center" });
}

function acceptedWords(words) {
  const heading = element("b", "", t("words.accepted", { count: words.length }));
  return element("p", "accepted", heading, ` ${words.join(" · ")}`);
}

function refusals(refused, accepted) {
  const heading = accepted.length ? t("words.refused", { count: refused.length }) : t("words.none_accepted");
  const items = refused.map(({ word, refusal }) => element("li", "", element("q", "", shortened(word)), ` ${refusal}`));
  return element("div", "refused", element("b", "", heading), element("ul", "", ...items));
}

function shortened(word) {
  const characters = [...word];
  return characters.length > LONGEST_SHOWN ? `${characters.slice(0, LONGEST_SHOWN).join("")}…` : word;
}
