// Taking a seat, and who sits where.

import { button, byId, counted, element, paint } from "./dom.js";
import { inDuet, jobName, look, sideEmblem, sideName } from "./sides.js";

export function drawSeats({ scene }, act) {
  const teams = scene.teams.filter((team) => scene.board?.playing.includes(team.side) ?? true);
  paint(byId("seats"), teams, () =>
    teams.map((team) =>
      folder(scene, team, element("div", "row", seat(team, "spymaster", act), seat(team, "operative", act))),
    ),
  );
}

function seat(team, job, act) {
  const title = element("b", "", jobName(team.side, job));
  const note = element("small", "", seatNote(team, job));
  const node = button("seat", () => act.claim(team.side, job), title, note);
  node.disabled = job === "spymaster" && team.keyHolder !== null;
  return node;
}

function seatNote(team, job) {
  if (job === "operative") return team.operatives.join(", ") || "Sees the board and guesses";
  if (team.keyHolder !== null) return `${team.keyHolder} has the key`;
  if (team.spymaster) return `For ${team.spymaster}`;
  return inDuet(team.side) ? "Sees the key, clues and guesses" : "Sees the key and gives clues";
}

function folder(scene, team, ...contents) {
  const wins = team.wins > 0 && element("small", "", counted(team.wins, "win"));
  const name = element("span", "", sideName(scene, team.side));
  const tab = element("h2", "filled", sideEmblem(team.side), name, wins);
  return element("section", `folder ${look(team.side)}`, tab, ...contents);
}

export function drawBadge({ scene, you }) {
  const seat = `${sideName(scene, you.side)} ${jobName(you.side, you.job).toLowerCase()}`;
  byId("badge").className = `filled ${look(you.side)}`;
  paint(byId("badge"), [you.side, you.name, seat], () => [
    sideEmblem(you.side),
    element("b", "", you.name),
    element("span", "", seat),
  ]);
}

export function drawRoster({ scene }) {
  paint(byId("roster"), scene.teams, () =>
    scene.teams.map((team) => {
      const rows = [
        [jobName(team.side, "spymaster"), team.keyHolder ?? team.spymaster],
        ["Operatives", team.operatives.join(", ")],
      ].filter(([, names]) => names);
      return rows.length > 0 && folder(scene, team, facts(rows));
    }),
  );
}

export function drawLeaving({ leaving }, act) {
  paint(byId("leaving"), leaving, () =>
    leaving
      ? [button("", act.leave, "Yes, leave"), button("", () => act.askToLeave(false), "Stay")]
      : [button("quiet", () => act.askToLeave(true), "Leave this seat")],
  );
}

export function facts(rows) {
  return element("dl", "", ...rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}
