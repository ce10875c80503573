// The cards, with or without a key laid over them.

import { marked, mayMark } from "./clue.js";
import { button, byId, capitalised, element, emblem, paint } from "./dom.js";
import { agentOf, look, other, roleName, sideEmblem, sideName } from "./sides.js";
import { tallies } from "./status.js";
import { t } from "./text.js";

const NARROWEST = 0.78; // how far a long word is condensed before it is made smaller
const INITIALS_ROOM = 7; // letters across a card, counting one more for each label
const MOST_LINES = 4;
const LONGEST_LINE = 15; // letters; a longer word is broken into pieces
const PIECE = /.{1,10}(?=.{3})|.+/gu;
const IMAGE_RETRY_MS = 2000;

export const showsKey = ({ you, keyShown }) => Boolean(you.key) && keyShown;
export const mayGuess = (you, card) => you.mayGuess && !card.covered && !isBarred(you, card);

// In Duet a side guesses against its partner's key, where this card has already proved to be a bystander.
const isBarred = (you, card) => card.marks.includes(other(you.side));

export function drawBoard(state, act) {
  const { scene, you } = state;
  const finalKeys = scene.board?.finalKeys ?? [];
  const liveKey = showsKey(state) ? you.key : null;
  const onTap = (index) => (mayMark(state) && !scene.board.cards[index].picture ? act.mark : act.select)(index);
  drawCards(byId("board"), state, finalKeys[0] ?? liveKey, onTap);
  drawLegend(scene);
  drawLists(state, liveKey);

  const [second, both] = [byId("other-key"), finalKeys.length > 1];
  const title = (side) => t("board.key_of", { side: sideName(scene, side) });
  paint(byId("whose-key"), both, () => [both && element("h2", "", title("a"))]);
  second.hidden = !both;
  second.firstElementChild.textContent = title("b");
  drawCards(second.lastElementChild, both ? state : { scene: {} }, finalKeys[1], act.select);
}

function drawCards(grid, state, key, onTap) {
  const { scene, you, online, selected } = state;
  const cards = scene.board?.cards ?? [];
  grid.style.setProperty("--columns", scene.board?.columns ?? "");
  grid.classList.toggle("keyed", Boolean(key));
  grid.classList.toggle("pictures", cards.some((card) => card.picture));
  paint(grid, cards.length, () => cards.map(() => element("button")));
  let changed = false;
  cards.forEach((card, index) => {
    const node = grid.children[index];
    // A Duet card is covered by its role on one key, which need not be its role on the other.
    const role = (scene.board.outcome && key?.[index]) || (card.covered ?? key?.[index]);
    const number = cardNumber(scene, index);
    const pointing = scene.pointers.filter((pointer) => pointer.card === index);
    const meant = marked(state).includes(index);
    const lit = selected === null && [scene.countdown?.card, scene.glowing, ...(scene.asking?.cards ?? [])].includes(index);
    const standing = card.covered ? "covered" : you.mayGuess && isBarred(you, card) && "barred";
    const live = card.picture || mayGuess(you, card) || (mayMark(state) && !card.covered);
    node.className = ["card", role, standing, lit && "lit"].filter(Boolean).join(" ");
    node.disabled = !online || Boolean(scene.countdown) || !live;
    node.onclick = () => onTap(index);
    node.setAttribute("aria-pressed", selected === index);
    node.setAttribute("aria-label", description(scene, card, role, pointing, meant));
    const parts = [card, role, number, pointing, meant];
    changed = paint(node, parts, () => face(...parts)) || changed;
  });
  if (changed) fitWords();
}

// What to say for a card: its place among a question's choices, or else on the board.
function cardNumber({ asking, numbered }, index) {
  const number = asking?.choices.length ? asking.cards.indexOf(index) + 1 : numbered && index + 1;
  return number ? String(number) : "";
}

function description(scene, card, role, pointing, meant) {
  const marks = card.marks.map((side) => t("board.only_for", { side: sideName(scene, side) }));
  const rest = card.covered ? [t("board.covered")] : marks;
  const pointers = pointing.map(({ name }) => t("board.pointing", { name }));
  const parts = [capitalised(card.name), role && roleName(scene, role), ...rest, ...pointers, meant && t("board.marked")];
  return parts.filter(Boolean).join(", ");
}

function face(card, role, number, pointing, meant) {
  const lines = inLines(card.name);
  return [
    role && emblem(role),
    card.picture && picture(card),
    element("span", "label", element("span", `word lines-${lines.length}`, lines.join("\n"))),
    meant && element("span", "meant", "✓"),
    number && element("span", "number", number),
    ...(card.covered ? [] : card.marks).map(mark),
    pointing.length > 0 && initials(pointing),
  ];
}

const picture = (card) => element("span", "picture", element("span", "square", ...card.picture.map(drawing)));
const mark = (side) => element("span", `mark filled ${look(side)}`, sideEmblem(side));

function initials(pointing) {
  const labels = pointing.map((pointer) => pointer.initials);
  const shown = (count) => (count < labels.length ? [...labels.slice(0, count), `+${labels.length - count}`] : labels);
  let count = labels.length;
  while (count > 1 && shown(count).join(" ").length > INITIALS_ROOM) count--;
  return element("span", "pointers", ...shown(count).map((label) => element("b", "", label)));
}

// A line for each word, with the shortest neighbours sharing one until there are few enough.
function inLines(name) {
  const lines = name.match(/[^ -]+[ -]*|[ -]+/gu).flatMap((word) => word.match(word.length > LONGEST_LINE ? PIECE : /.+/u));
  while (lines.length > (name.length > 2 * LONGEST_LINE ? MOST_LINES : name.length > LONGEST_LINE ? 3 : 2)) {
    const pairs = lines.slice(1).map((line, at) => (lines[at] + line).length);
    const at = pairs.indexOf(Math.min(...pairs));
    lines.splice(at, 2, lines[at] + lines[at + 1]);
  }
  return lines.map((line) => line.trim());
}

export function enlarged(card, onClose) {
  return button("enlarged", onClose, picture(card), element("span", "clue", card.name));
}

// Who points at what. Duet's marks are explained while any is on the board, and its counters until it ends.
function drawLegend(scene) {
  const sides = [...new Set(scene.board?.cards.flatMap((card) => (card.covered ? [] : card.marks)))].sort();
  const counters = scene.board && scene.board.tokens !== null && !scene.board.outcome ? tallies(scene) : [];
  const pointedAt = [...new Set(scene.pointers.map(({ card }) => card))];
  paint(byId("legend"), [sides, counters, scene.pointers], () => [
    ...pointedAt.map((card) => {
      const names = scene.pointers.filter((pointer) => pointer.card === card).map(({ name }) => name);
      const fields = { card: capitalised(scene.board.cards[card].name), names: names.join(", "), count: names.length };
      return element("p", "aside", t("board.pointed_at", fields));
    }),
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
    const down = Math.min(1, across / NARROWEST, (label.clientHeight - 2) / word.offsetHeight);
    word.style.transform = `scale(${Math.min(across, down)}, ${down})`;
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
