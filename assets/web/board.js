// The cards, with or without a key laid over them.

import { byId, capitalised, element, emblem, paint } from "./dom.js";
import { agentOf, look, other, roleName, sideEmblem, sideName } from "./sides.js";

const NARROWEST = 0.78; // how far a long word is condensed before it is made smaller
const IMAGE_RETRY_MS = 2000;

export function drawBoard(state, act) {
  const { scene, you } = state;
  const finalKeys = scene.board?.finalKeys ?? [];
  const finalKey = (side) => finalKeys[side === "b" ? 1 : 0];
  const key = finalKey(you.side) ?? (state.keyHidden ? null : you.key);
  drawCards(byId("board"), state, key, act.select);
  drawLists(state, finalKeys.length ? null : key);

  const second = byId("other-key");
  second.hidden = finalKeys.length < 2;
  second.firstElementChild.textContent = `The other key: ${sideName(scene, other(you.side))}`;
  drawCards(second.lastElementChild, second.hidden ? { scene: {} } : state, finalKey(other(you.side)));
}

function drawCards(grid, state, key, onSelect) {
  const { scene } = state;
  const cards = scene.board?.cards ?? [];
  grid.style.setProperty("--columns", scene.board?.columns ?? "");
  grid.classList.toggle("keyed", Boolean(key));
  grid.classList.toggle("pictures", cards.some((card) => card.picture));
  paint(grid, cards.length, () => cards.map(() => element("button")));
  let changed = false;
  cards.forEach((card, index) => {
    const node = grid.children[index];
    const role = card.covered ?? key?.[index];
    const number = scene.numbered && String(index + 1);
    const lit = scene.countdown?.card === index || scene.asking?.cards.includes(index);
    const standing = card.covered ? "covered" : state.you.mayGuess && isBarred(state.you, card) && "barred";
    node.className = ["card", role, standing, lit && "lit"].filter(Boolean).join(" ");
    node.disabled = !mayTap(state, card);
    node.onclick = () => onSelect(index);
    node.setAttribute("aria-pressed", state.selected === index);
    node.setAttribute("aria-label", description(scene, card, role));
    changed = paint(node, [card, role, number], () => face(card, role, number)) || changed;
  });
  if (changed) fitWords();
}

function mayTap({ scene, you, online }, card) {
  return online && you.mayGuess && !scene.countdown && !card.covered && !isBarred(you, card);
}

// In Duet a side guesses against its partner's key, where this card has already proved to be a bystander.
const isBarred = (you, card) => card.marks.includes(other(you.side));

function description(scene, card, role) {
  const marks = card.marks.map((side) => `only ${sideName(scene, side)} may guess it`);
  const rest = card.covered ? ["covered"] : marks;
  return [capitalised(card.name), role && roleName(scene, role), ...rest].filter(Boolean).join(", ");
}

function face(card, role, number) {
  const marks = card.covered ? [] : card.marks;
  return [
    role && emblem(role),
    card.picture && element("span", "picture", element("span", "square", ...card.picture.map(drawing))),
    element("span", "label", element("span", "word", card.name.replaceAll(" ", "\n"))),
    number && element("span", "number", number),
    ...marks.map((side) => element("span", `mark filled ${look(side)}`, sideEmblem(side), element("small", "", "only"))),
  ];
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
    title: role === own ? "Your agents" : `${roleName(scene, role)}s`,
    words: scene.board.cards.filter((card, at) => key[at] === role && !card.covered).map((card) => card.name),
  }));
  paint(byId("lists"), lists, () => lists.filter(({ words }) => words.length).map(list));
}

function list({ role, title, words }) {
  const tab = element("h2", "filled", emblem(role), words.length === 1 ? title.slice(0, -1) : title);
  const items = words.map((word) => element("li", "", word));
  return element("section", `folder ${role}`, tab, element("ul", "", ...items));
}
