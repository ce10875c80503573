// What lies below the board: the TV's sheets and the clues so far.

import { byId, capitalised, element, emblem, facts, paint } from "./dom.js";
import { roleName, sideEmblem } from "./sides.js";
import { clueText } from "./status.js";
import { t } from "./text.js";

export function drawPanel({ scene }) {
  const panel = scene.panel ?? (scene.board ? null : { title: t("sheets.next_game"), rows: scene.setup });
  byId("panel").classList.toggle("page", Boolean(scene.panel));
  paint(byId("panel"), panel, () => (panel?.rows.length ? [element("h2", "", panel.title), facts(panel.rows)] : []));
}

export function drawHistory({ scene }) {
  const turns = scene.board?.turns ?? [];
  paint(byId("history"), [turns, scene.teams, scene.meant], () => {
    const list = element("ol", "", ...turns.map((turn, at) => pastClue(scene, turn, scene.meant[at])).reverse());
    return turns.length ? [element("h2", "", t("sheets.clues")), list] : [];
  });
}

function pastClue(scene, turn, meant) {
  const clue = element(turn.penalised ? "s" : "b", "clue", sideEmblem(turn.side), clueText(turn));
  const guesses = turn.guesses.map(({ card, role }) => {
    const chip = element("span", `chip filled ${role}`, emblem(role), capitalised(scene.board.cards[card].name));
    chip.title = roleName(scene, role);
    return chip;
  });
  const cards = meant && element("p", "aside", t("sheets.meant", { cards: meant.map(capitalised).join(", ") }));
  return element("li", "", clue, ...guesses, cards);
}
