// Taking a seat, and who sits where.

import { button, byId, element, facts, paint } from "./dom.js";
import { inDuet, look, sideEmblem, sideName } from "./sides.js";
import { t } from "./text.js";

// In Duet the spymaster's seat guesses too, and goes by another name.
const title = (side, job) => (job === "spymaster" && inDuet(side) ? "key_holder" : job);

export function drawSeats({ scene, you }, act) {
  const teams = scene.teams.filter((team) => scene.board?.playing.includes(team.side) ?? true);
  byId("keep-seat").hidden = !you;
  drawNames(you ? [] : scene.phoneless);
  paint(byId("seats"), [teams, you?.name], () =>
    teams.map((team) => {
      const seats = ["spymaster", "operative"].map((job) => seat(team, job, you, act));
      return folder(scene, team, element("div", "row", ...seats));
    }),
  );
}

// A name that was given by voice may be spelt otherwise, and typing it afresh would make a second player.
function drawNames(names) {
  paint(byId("names"), names, () => [
    names.length > 0 && element("span", "aside", t("join.are_you")),
    ...names.map((name) => button("", () => (byId("name").value = name), name)),
  ]);
}

function seat(team, job, you, act) {
  const name = element("b", "", t(`jobs.${title(team.side, job)}.name`));
  const node = button("seat", () => act.claim(team.side, job), name, element("small", "", seatNote(team, job)));
  node.disabled = job === "spymaster" && team.keyHolder !== null && team.keyHolder !== you?.name;
  return node;
}

function seatNote(team, job) {
  if (job === "operative" && team.operatives.length) return team.operatives.join(", ");
  if (job === "spymaster" && team.keyHolder !== null) return t("join.has_key", { name: team.keyHolder });
  if (job === "spymaster" && team.spymaster) return t("join.meant_for", { name: team.spymaster });
  return t(`jobs.${title(team.side, job)}.does`);
}

function folder(scene, team, ...contents) {
  const wins = team.wins > 0 && element("small", "", t("join.wins", { count: team.wins }));
  const name = element("span", "", sideName(scene, team.side));
  const tab = element("h2", "filled", sideEmblem(team.side), name, wins);
  return element("section", `folder ${look(team.side)}`, tab, ...contents);
}

export function drawBadge({ scene, you }) {
  const seat = t(`jobs.${title(you.side, you.job)}.badge`, { side: sideName(scene, you.side) });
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
        [t(`jobs.${title(team.side, "spymaster")}.name`), team.spymaster],
        [t("join.operatives", { count: team.operatives.length }), team.operatives.join(", ")],
      ].filter(([, names]) => names);
      return rows.length > 0 && folder(scene, team, facts(rows));
    }),
  );
}
