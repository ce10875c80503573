// What lies below the board: the TV's sheets, things to say and the clues so far.

import { byId, capitalised, element, emblem, facts, paint } from "./dom.js";
import { roleName, sideEmblem } from "./sides.js";
import { clueText } from "./status.js";
import { t } from "./text.js";

export function drawPanel({ scene }) {
  const panel = scene.panel ?? (scene.board ? null : { title: t("sheets.next_game"), rows: scene.setup });
  byId("panel").classList.toggle("page", Boolean(scene.panel));
  paint(byId("panel"), panel, () => (panel?.rows.length ? [element("h2", "", panel.title), facts(panel.rows)] : []));
}

// In play the dock has a button for each move, so the prompts are only for the times between.
export function drawPrompts({ scene }) {
  const between = scene.stage !== "playing" || scene.paused || scene.board.outcome;
  const prompts = between && !scene.asking ? scene.prompts : [];
  paint(byId("prompts"), prompts, () => {
    const list = element("ul", "", ...prompts.map((prompt) => element("li", "", element("q", "", prompt))));
    return prompts.length ? [element("h2", "", t("sheets.say")), list] : [];
  });
}

export function drawHistory({ scene }) {
  const turns = scene.board?.turns ?? [];
  paint(byId("history"), [turns, scene.teams], () => {
    const list = element("ol", "", ...turns.map((turn) => pastClue(scene, turn)).reverse());
    return turns.length ? [element("h2", "", t("sheets.clues")), list] : [];
  });
}

function pastClue(scene, turn) {
  const clue = element(turn.penalised ? "s" : "b", "clue", sideEmblem(turn.side), clueText(turn));
  const guesses = turn.guesses.map(({ card, role }) => {
    const chip = element("span", `chip filled ${role}`, emblem(role), capitalised(scene.board.cards[card].name));
    chip.title = roleName(scene, role);
    return chip;
  });
  return element("li", "", clue, ...guesses);
}
