// Taking a seat, and who sits where.

import { button, byId, element, facts, paint } from "./dom.js";
import { inDuet, look, sideEmblem, sideName } from "./sides.js";
import { t } from "./text.js";

// In Duet the spymaster's seat guesses too, and goes by another name.
const title = (side, job) => (job === "spymaster" && inDuet(side) ? "key_holder" : job);

// After a game the seats are those of the next one.
const seating = (scene) => (scene.nextTeams.length ? scene.nextTeams : scene.teams);
const inGame = (scene) => ["briefing", "playing"].includes(scene.stage) && !scene.board.outcome;
const withPresence = (team) => (name) => (team.offline.includes(name) ? t("join.offline", { name }) : name);

export function drawSeats({ scene, you }, act) {
  const teams = seating(scene).filter((team) => !inGame(scene) || scene.board.playing.includes(team.side));
  byId("keep-seat").hidden = !you;
  drawNames(you ? [] : scene.phoneless);
  paint(byId("seats"), [teams, you?.name, inGame(scene)], () =>
    teams.map((team) => {
      const seats = ["spymaster", "operative"].map((job) => seat(scene, team, job, you, act));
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

function seat(scene, team, job, you, act) {
  // Between games the key is only planned for somebody, and in a game an offline phone may lose it.
  const held = job === "spymaster" && inGame(scene) && team.keyHolder !== null && !team.offline.includes(team.keyHolder);
  const name = element("b", "", t(`jobs.${title(team.side, job)}.name`));
  const note = held ? t("join.has_key", { name: team.keyHolder }) : seatNote(team, job);
  const node = button("seat", () => act.claim(team.side, job), name, element("small", "", note));
  node.disabled = held && team.keyHolder !== you?.name;
  return node;
}

function seatNote(team, job) {
  if (job === "operative" && team.operatives.length) return team.operatives.map(withPresence(team)).join(", ");
  if (job === "spymaster" && team.spymaster) return t("join.meant_for", { name: withPresence(team)(team.spymaster) });
  return t(`jobs.${title(team.side, job)}.does`);
}

function folder(scene, team, ...contents) {
  const wins = team.wins > 0 && element("small", "", t("join.wins", { count: team.wins }));
  const name = element("span", "", sideName(scene, team.side));
  const tab = element("h2", "filled", sideEmblem(team.side), name, wins);
  return element("section", `folder ${look(team.side)}`, tab, ...contents);
}

export function drawBadge({ scene, you }) {
  const place = t(`jobs.${title(you.side, you.job)}.badge`, { side: sideName(scene, you.side) });
  const seat = scene.nextTeams.length ? t("join.next_seat", { seat: place }) : place;
  byId("top").className = `filled ${look(you.side)}`;
  paint(byId("badge"), [you.side, you.name, seat], () => [
    sideEmblem(you.side),
    element("div", "", element("b", "", you.name), element("span", "", seat)),
  ]);
}

export function drawRoster({ scene }) {
  paint(byId("roster"), [seating(scene), scene.nextTeams.length], () => [
    scene.nextTeams.length > 0 && element("h2", "", t("sheets.next_game")),
    ...seating(scene).map((team) => {
      const named = withPresence(team);
      const rows = [
        [t(`jobs.${title(team.side, "spymaster")}.name`), named(team.spymaster)],
        [t("join.operatives", { count: team.operatives.length }), team.operatives.map(named).join(", ")],
      ].filter(([, names]) => names);
      return rows.length > 0 && folder(scene, team, facts(rows));
    }),
  ]);
}
