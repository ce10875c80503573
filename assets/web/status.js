// Whose turn it is, the clue, what is left, and the clues so far.

import { byId, capitalised, counted, element, emblem, paint, runDown } from "./dom.js";
import { facts } from "./seats.js";
import { look, roleName, sideEmblem, sideName } from "./sides.js";

const LONG_CLUE = 14; // characters; beyond it the large type needs a second line

const figure = (number) => (number === "unlimited" ? "∞" : String(number));
const clueStyle = (line) => (line.length > LONG_CLUE ? "clue long" : "clue");

export function drawStatus({ scene }) {
  const { board } = scene;
  const [heading, line] = lines(scene);
  const turn = board && scene.stage === "playing" && !["over", "sudden_death"].includes(board.phase) && board.turn;
  const counts = board ? tallies(scene) : [];
  paint(byId("status"), [heading, line, turn, counts], () => [
    element(
      "div",
      "turn",
      element("p", "", turn && sideEmblem(turn), element("span", "", heading)),
      element("h1", board?.clue && !scene.paused ? clueStyle(line) : "", line),
    ),
    element("ul", "tallies", ...counts.map(tally)),
  ]);
  runDown(byId("timer"), scene.timer, scene.paused);
}

function lines(scene) {
  const { board } = scene;
  if (!board) return ["Lobby", "You’re in. Watch the TV."];
  if (scene.paused) return ["Paused", scene.headline];
  if (board.outcome) {
    const { score } = board.outcome;
    return [score === null ? "Game over" : `Game over · score ${score}`, scene.headline];
  }
  if (board.phase === "sudden_death") return ["No more clues", scene.headline];
  if (!board.clue) {
    const heading = scene.stage === "playing" ? `${sideName(scene, board.turn)} to play` : capitalised(scene.stage);
    return [heading, scene.headline];
  }
  const left = board.guessesLeft === null ? "" : ` · ${counted(board.guessesLeft, "guess", "guesses")} left`;
  return [`Clue from ${sideName(scene, board.turn)}${left}`, `${board.clue.word} ${figure(board.clue.number)}`];
}

function tallies(scene) {
  const { agentsLeft, tokens, mistakes } = scene.board;
  if (tokens === null) {
    return Object.entries(agentsLeft).map(([side, count]) => [look(side), count, sideName(scene, side)]);
  }
  const counts = [
    ["agent", agentsLeft.a, "Agents"],
    ["hourglass", tokens, "Timer tokens"],
  ];
  return mistakes < tokens ? [...counts, ["bystander", mistakes, "Mistakes allowed"]] : counts;
}

function tally([kind, count, name]) {
  const node = element("li", `filled ${kind}`, emblem(kind), element("b", "", String(count)));
  node.setAttribute("aria-label", `${name}: ${count} left`);
  return node;
}

export function drawPanel({ scene }) {
  const panel = scene.panel ?? (scene.board ? null : { title: "Next game", rows: scene.setup });
  paint(byId("panel"), panel, () => (panel?.rows.length ? [element("h2", "", panel.title), facts(panel.rows)] : []));
}

export function drawHistory({ scene }) {
  const turns = scene.board?.turns ?? [];
  paint(byId("history"), [turns, scene.teams], () => {
    const list = element("ol", "", ...turns.map((turn) => pastClue(scene, turn)).reverse());
    return turns.length ? [element("h2", "", "Clues so far"), list] : [];
  });
}

function pastClue(scene, turn) {
  const words = `${turn.word} ${figure(turn.number)}`;
  const clue = element(turn.penalised ? "s" : "b", "clue", sideEmblem(turn.side), words);
  const guesses = turn.guesses.map(({ card, role }) => {
    const chip = element("span", `chip filled ${role}`, emblem(role), capitalised(scene.board.cards[card].name));
    chip.title = roleName(scene, role);
    return chip;
  });
  return element("li", "", clue, ...guesses);
}
