// Whose turn it is, the clue, and what is left.

import { byId, element, emblem, paint, runDown } from "./dom.js";
import { look, sideEmblem, sideName } from "./sides.js";
import { t } from "./text.js";

const SMALLEST = 0.4; // of the usual size of type

export const clueText = ({ word, number }) => `${word} ${number === "unlimited" ? "∞" : number}`;

export function drawStatus({ scene }) {
  const { board } = scene;
  const [heading, line] = lines(scene);
  const turn = board && scene.stage === "playing" && !["over", "sudden_death"].includes(board.phase) && board.turn;
  const counts = board ? tallies(scene) : [];
  const changed = paint(byId("status"), [heading, line, turn, counts], () => [
    element(
      "div",
      "turn",
      element("p", "", turn && sideEmblem(turn), element("span", "", heading)),
      element("h1", board?.clue && !scene.paused ? "clue" : "", line),
    ),
    element("ul", "tallies", ...counts.map(tally)),
  ]);
  if (changed) fitStatus();
  runDown(byId("timer"), scene.timer, scene.paused);
}

// The status has a fixed height, so that no card moves under a finger. Long text is made smaller.
export function fitStatus() {
  const status = byId("status");
  for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
    status.style.setProperty("--scale", scale);
    if (!(status.firstElementChild?.offsetHeight > status.clientHeight)) break;
  }
}

function lines(scene) {
  const { board, headline } = scene;
  if (!board) return [t("status.lobby", { mode: headline }), t("status.welcome")];
  if (scene.paused) return [t("status.paused"), headline];
  if (board.outcome) return [t(board.outcome.score === null ? "status.over" : "status.score", board.outcome), headline];
  if (board.phase === "sudden_death") return [t("status.sudden_death"), headline];
  const [side, count] = [sideName(scene, board.turn), board.guessesLeft];
  if (!board.clue) return [t(`status.${scene.stage}`, { side }), headline];
  const heading = scene.stage === "lesson" ? "lesson" : count === null ? "clue" : "guesses";
  return [t(`status.${heading}`, { side, count }), clueText(board.clue)];
}

export function tallies(scene) {
  const { agentsLeft, tokens, mistakes } = scene.board;
  if (tokens === null) {
    return Object.entries(agentsLeft).map(([side, count]) => [look(side), count, sideName(scene, side)]);
  }
  const counts = [
    ["agent", agentsLeft.a, t("status.agents")],
    ["hourglass", tokens, t("status.turns")],
  ];
  return mistakes < tokens ? [...counts, ["bystander", mistakes, t("status.mistakes")]] : counts;
}

function tally([kind, count, name]) {
  const node = element("li", `filled ${kind}`, emblem(kind), element("b", "", String(count)));
  node.setAttribute("aria-label", t("status.left", { name, count }));
  return node;
}
