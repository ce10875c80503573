// The page's state, and the wiring between the link and the parts that draw.

import { drawBoard, fitWords } from "./board.js";
import { drawDock } from "./dock.js";
import { byId } from "./dom.js";
import { openLink } from "./link.js";
import { keep, recall } from "./memory.js";
import { drawOptions } from "./options.js";
import { drawBadge, drawRoster, drawSeats } from "./seats.js";
import { drawHistory, drawPanel, drawPrompts } from "./sheets.js";
import { wearColours } from "./sides.js";
import { drawStatus, fitStatus } from "./status.js";
import { t } from "./text.js";
import { drawWords, sendWords, showRulings } from "./words.js";

const NOTICE_MS = 8000;
const SCREENS = {
  joining: [drawSeats],
  guide: [],
  seated: [
    ...[drawBadge, drawStatus, drawBoard, drawPanel, drawPrompts],
    ...[drawWords, drawHistory, drawRoster, drawOptions, drawDock],
  ],
};

const state = {
  scene: null,
  you: null, // null until this phone has a seat
  microphonePort: null,
  online: false,
  screen: "joining",
  selected: null, // a card's index, or PASS
  leaving: false,
  keyHidden: recall("key") === "hidden",
};
let noticeTimer = null;

const link = openLink({
  onMessage(message) {
    if (message.type === "state") show(message);
    if (message.type === "notice") notify(message.text);
    if (message.type === "words") showRulings(message.rulings);
  },
  onOffline() {
    byId("offline").hidden = false;
    update({ online: false, selected: null });
  },
});

const act = {
  send(message) {
    notify("");
    link({ ...message, version: state.scene.version });
    update({ selected: null });
  },
  claim(side, job) {
    if (!byId("join").reportValidity()) return;
    keep("name", byId("name").value);
    act.send({ type: "claim", name: byId("name").value, side, job });
    if (state.you) act.open("seated");
  },
  open(screen) {
    if (state.you) byId("name").value = state.you.name;
    update({ screen, leaving: false });
    scrollTo(0, 0);
  },
  select: (choice) => update({ selected: choice === state.selected ? null : choice }),
  askToLeave: (leaving) => update({ leaving }),
  showKey(shown) {
    keep("key", shown ? "shown" : "hidden");
    update({ keyHidden: !shown });
    if (!state.you.key) act.send({ type: "look" });
  },
};

function show({ scene, you, age, microphonePort }) {
  for (const span of [scene.timer, scene.asking?.span, scene.countdown?.span]) {
    if (span) span.ends = performance.now() + (span.left - age) * 1000;
  }
  if (state.you && !you && !state.leaving) notify(t("join.freed"));
  if (scene.board?.turns.length !== state.scene?.board?.turns.length) byId("clue").reset();
  const satOrRose = !state.you !== !you;
  const sameMove = scene.version === state.scene?.version && you?.mayGuess === state.you?.mayGuess;
  const interrupted = scene.countdown || scene.asking?.question !== state.scene?.asking?.question;
  byId("offline").hidden = true;
  wearColours(scene.teams);
  Object.assign(state, { scene, you, microphonePort, online: true });
  if (!sameMove || interrupted || !scene.board) state.selected = null;
  if (satOrRose) act.open(you ? "seated" : "joining");
  else update({});
}

function update(changes) {
  Object.assign(state, changes);
  if (!state.scene) return;
  document.body.classList.toggle("offline", !state.online);
  byId("connecting").hidden = true;
  byId("join").hidden = false;
  for (const screen of Object.keys(SCREENS)) byId(screen).hidden = screen !== state.screen;
  byId("controls").hidden = state.screen !== "seated";
  for (const draw of SCREENS[state.screen]) draw(state, act);
}

function notify(text) {
  const notice = Object.assign(byId("notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

function onSubmit(id, run) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    document.activeElement.blur(); // the keyboard would hide the game's reply
    run();
  };
}

function fit() {
  fitWords();
  fitStatus();
}

onSubmit("join", () => state.you && act.claim(state.you.side, state.you.job));
onSubmit("clue", () => {
  const number = byId("number").value;
  act.send({ type: "clue", word: byId("word").value, number: number === "unlimited" ? number : Number(number) });
});
onSubmit("add-word", () => sendWords(act, notify));
byId("name").value = recall("name") ?? "";
byId("guide-back").onclick = () => act.open("seated");
byId("guide-go").onclick = () => {
  act.open("seated");
  // Another origin cannot read this page's storage, and a fragment is never sent over the network.
  location.assign(`https://${location.hostname}:${state.microphonePort}/#${recall("token")}`);
};
new ResizeObserver(fit).observe(byId("seated"));
document.fonts.addEventListener("loadingdone", fit);
