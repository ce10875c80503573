// The cards, with or without a key laid over them.

import { button, byId, capitalised, element, emblem, paint } from "./dom.js";
import { agentOf, look, other, roleName, sideEmblem, sideName } from "./sides.js";
import { tallies } from "./status.js";
import { t } from "./text.js";

const NARROWEST = 0.78; // how far a long word is condensed before it is made smaller
const MOST_INITIALS = 3;
const IMAGE_RETRY_MS = 2000;

export const showsKey = ({ you, keyHidden }) => Boolean(you.key) && !keyHidden;
export const mayGuess = (you, card) => you.mayGuess && !card.covered && !isBarred(you, card);

// In Duet a side guesses against its partner's key, where this card has already proved to be a bystander.
const isBarred = (you, card) => card.marks.includes(other(you.side));

export function drawBoard(state, act) {
  const { scene, you } = state;
  const finalKeys = scene.board?.finalKeys ?? [];
  const finalKey = (side) => finalKeys[side === "b" ? 1 : 0];
  const liveKey = showsKey(state) ? you.key : null;
  drawCards(byId("board"), state, finalKey(you.side) ?? liveKey, act.select);
  drawLegend(scene);
  drawLists(state, liveKey);

  const second = byId("other-key");
  second.hidden = finalKeys.length < 2;
  second.firstElementChild.textContent = t("board.other_key", { side: sideName(scene, other(you.side)) });
  drawCards(second.lastElementChild, second.hidden ? { scene: {} } : state, finalKey(other(you.side)));
}

function drawCards(grid, { scene, you, online, selected }, key, onSelect) {
  const cards = scene.board?.cards ?? [];
  grid.style.setProperty("--columns", scene.board?.columns ?? "");
  grid.classList.toggle("keyed", Boolean(key));
  grid.classList.toggle("pictures", cards.some((card) => card.picture));
  paint(grid, cards.length, () => cards.map(() => element("button")));
  let changed = false;
  cards.forEach((card, index) => {
    const node = grid.children[index];
    const role = card.covered ?? key?.[index];
    const number = cardNumber(scene, index);
    const pointing = scene.pointers.filter((pointer) => pointer.card === index).map(({ name }) => name);
    const lit = selected === null && [scene.countdown?.card, scene.glowing, ...(scene.asking?.cards ?? [])].includes(index);
    const standing = card.covered ? "covered" : you.mayGuess && isBarred(you, card) && "barred";
    node.className = ["card", role, standing, lit && "lit"].filter(Boolean).join(" ");
    node.disabled = !online || Boolean(scene.countdown) || !(card.picture || mayGuess(you, card));
    node.onclick = () => onSelect(index);
    node.setAttribute("aria-pressed", selected === index);
    node.setAttribute("aria-label", description(scene, card, role, pointing));
    changed = paint(node, [card, role, number, pointing], () => face(card, role, number, pointing)) || changed;
  });
  if (changed) fitWords();
}

// What to say for a card: its place among a question's choices, or else on the board.
function cardNumber({ asking, numbered }, index) {
  const number = asking?.choices.length ? asking.cards.indexOf(index) + 1 : numbered && index + 1;
  return number ? String(number) : "";
}

function description(scene, card, role, pointing) {
  const marks = card.marks.map((side) => t("board.only_for", { side: sideName(scene, side) }));
  const rest = card.covered ? [t("board.covered")] : marks;
  const pointers = pointing.map((name) => t("board.pointing", { name }));
  return [capitalised(card.name), role && roleName(scene, role), ...rest, ...pointers].filter(Boolean).join(", ");
}

function face(card, role, number, pointing) {
  return [
    role && emblem(role),
    card.picture && picture(card),
    element("span", "label", element("span", card.name.includes(" ") ? "word stacked" : "word", card.name.replaceAll(" ", "\n"))),
    number && element("span", "number", number),
    ...(card.covered ? [] : card.marks).map(mark),
    pointing.length > 0 && initials(pointing),
  ];
}

const picture = (card) => element("span", "picture", element("span", "square", ...card.picture.map(drawing)));
const mark = (side) => element("span", `mark filled ${look(side)}`, sideEmblem(side));

function initials(names) {
  const shown = names.slice(0, names.length > MOST_INITIALS ? MOST_INITIALS - 1 : MOST_INITIALS);
  const letters = shown.map((name) => name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase());
  const more = names.length > shown.length && `+${names.length - shown.length}`;
  return element("span", "pointers", ...[...letters, more].map((text) => text && element("b", "", text)));
}

export function enlarged(card, onClose) {
  return button("enlarged", onClose, picture(card), element("span", "clue", card.name));
}

// Duet's marks are explained while any is on the board, and its counters always.
function drawLegend(scene) {
  const sides = [...new Set(scene.board?.cards.flatMap((card) => (card.covered ? [] : card.marks)))].sort();
  const counters = scene.board && scene.board.tokens !== null ? tallies(scene) : [];
  paint(byId("legend"), [sides, counters], () => [
    ...sides.map((side) => {
      const text = t("board.mark", { side: sideName(scene, side), other: sideName(scene, other(side)) });
      return element("p", "aside", mark(side), text);
    }),
    ...counters.map(([kind, count, name]) => element("p", "aside", emblem(kind), t("status.left", { name, count }))),
  ]);
}

function drawing({ svg, x, y, scale, angle, flip }) {
  const image = Object.assign(new Image(), { alt: "", src: `pictures/${svg}` });
  image.onerror = () => setTimeout(() => image.isConnected && (image.src = `pictures/${svg}`), IMAGE_RETRY_MS);
  Object.assign(image.style, {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    width: `${scale * 100}%`,
    transform: `translate(-50%, -50%) rotate(${angle}deg) scaleX(${flip ? -1 : 1})`,
  });
  return image;
}

export function fitWords() {
  for (const word of document.querySelectorAll(".word")) {
    const label = word.parentElement;
    const across = Math.min(1, (label.clientWidth - 4) / word.offsetWidth);
    word.style.transform = `scale(${across}, ${Math.min(1, across / NARROWEST)})`;
  }
}

// The key again, in large type: what is left of each role, most important first.
function drawLists({ scene, you }, key) {
  const own = agentOf(you.side);
  const roles = [...new Set([own, "assassin", agentOf(other(you.side)), "bystander"])];
  const lists = (key ? roles : []).map((role) => ({
    role,
    words: scene.board.cards.filter((card, at) => key[at] === role && !card.covered).map((card) => card.name),
  }));
  paint(byId("lists"), lists, () => lists.filter(({ words }) => words.length).map(list));

  function list({ role, words }) {
    const count = words.length;
    const title = role === own ? t("roles.own", { count }) : roleName(scene, role, count);
    const items = element("ul", "", ...words.map((word) => element("li", "", word)));
    return element("section", `folder ${role}`, element("h2", "filled", emblem(role), title), items);
  }
}
