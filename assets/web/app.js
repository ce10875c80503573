// The page's state, and the wiring between the link and the parts that draw.

import { drawBoard, fitWords } from "./board.js";
import { drawDock } from "./dock.js";
import { byId } from "./dom.js";
import { openLink } from "./link.js";
import { keep, recall } from "./memory.js";
import { drawBadge, drawLeaving, drawRoster, drawSeats } from "./seats.js";
import { wearColours } from "./sides.js";
import { drawHistory, drawPanel, drawStatus } from "./status.js";

const NOTICE_MS = 5000;
const SEATED_PARTS = [drawBadge, drawStatus, drawBoard, drawPanel, drawHistory, drawRoster, drawLeaving, drawDock];

const state = {
  scene: null,
  you: null, // null until this phone has a seat
  online: false,
  selected: null, // a card's index, or PASS
  leaving: false,
  keyHidden: recall("key") === "hidden",
};
let noticeTimer = null;

const send = openLink({
  onMessage(message) {
    if (message.type === "state") show(message);
    if (message.type === "notice") notify(message.text);
  },
  onOffline() {
    byId("offline").hidden = false;
    update({ online: false, selected: null });
  },
});

const act = {
  claim(side, job) {
    if (!byId("join").reportValidity()) return;
    keep("name", byId("name").value);
    send({ type: "claim", name: byId("name").value, side, job });
  },
  move(move) {
    send({ ...move, version: state.scene.version });
    update({ selected: null });
  },
  select: (choice) => update({ selected: choice === state.selected ? null : choice }),
  askToLeave: (leaving) => update({ leaving }),
  leave: () => send({ type: "leave" }),
};

function show({ scene, you, age }) {
  for (const span of [scene.timer, scene.asking?.span, scene.countdown?.span]) {
    if (span) span.ends = performance.now() + (span.left - age) * 1000;
  }
  if (state.you && !you && !state.leaving) notify("Your seat was freed. Take one again.");
  if (!state.you && you) notify("");
  if (!state.you !== !you) scrollTo(0, 0);
  if (scene.board?.turns.length !== state.scene?.board?.turns.length) byId("clue").reset();
  const sameGame = scene.version === state.scene?.version && you?.mayGuess && !scene.countdown;
  byId("offline").hidden = true;
  wearColours(scene.teams);
  update({ scene, you, online: true, selected: sameGame ? state.selected : null, leaving: state.leaving && !!you });
}

function update(changes) {
  Object.assign(state, changes);
  if (!state.scene) return;
  document.body.classList.toggle("offline", !state.online);
  byId("connecting").hidden = true;
  byId("join").hidden = false;
  byId("joining").hidden = Boolean(state.you);
  byId("seated").hidden = !state.you;
  for (const draw of state.you ? SEATED_PARTS : [drawSeats]) draw(state, act);
}

function notify(text) {
  const notice = Object.assign(byId("notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

byId("name").value = recall("name") ?? "";
byId("join").onsubmit = (event) => {
  event.preventDefault();
  byId("name").blur();
};
byId("clue").onsubmit = (event) => {
  event.preventDefault();
  const number = byId("number").value;
  byId("word").blur();
  act.move({ type: "clue", word: byId("word").value, number: number === "unlimited" ? number : Number(number) });
};
byId("hide-key").onclick = () => {
  update({ keyHidden: !state.keyHidden });
  keep("key", state.keyHidden ? "hidden" : "shown");
};
new ResizeObserver(fitWords).observe(byId("board"));
document.fonts.addEventListener("loadingdone", fitWords);
