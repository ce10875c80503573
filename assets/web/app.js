// The page's state, and the wiring between the link and the parts that draw.

import { drawBoard, fitWords } from "./board.js";
import { fillClueForm, followMarks, toggleMark, typedClue } from "./clue.js";
import { drawDock } from "./dock.js";
import { byId } from "./dom.js";
import { drawLanguages } from "./language.js";
import { openLink } from "./link.js";
import { keep, recall } from "./memory.js";
import { drawOptions } from "./options.js";
import { drawMenu } from "./orders.js";
import { drawBadge, drawRoster, drawSeats } from "./seats.js";
import { drawHistory, drawPanel } from "./sheets.js";
import { wearColours } from "./sides.js";
import { drawStatus, fitStatus } from "./status.js";
import { chooseOwn, followTable, shownLanguage, t } from "./text.js";
import { drawWords, sendWords, showRulings } from "./words.js";

const NOTICE_MS = 8000;
const SCREENS = {
  joining: [drawSeats, drawLanguages],
  guide: [],
  menu: [drawMenu, drawOptions, drawLanguages, drawDock],
  seated: [
    ...[drawBadge, drawStatus, drawBoard, drawPanel],
    ...[drawWords, drawHistory, drawRoster, drawDock],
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
  listed: null, // the kind of order whose choices the menu shows
  correcting: false,
  keyShown: false, // only a tap shows it
};
let noticeTimer = null;
chooseOwn(recall("language"));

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
    link({ ...message, version: state.scene.version, language: shownLanguage() });
    update({ selected: null });
  },
  sendAndReturn(message) {
    act.send(message);
    act.open("seated");
  },
  claim(side, job) {
    if (!byId("join").reportValidity()) return;
    keep("name", byId("name").value);
    act.send({ type: "claim", name: byId("name").value, side, job });
    if (state.you) act.open("seated");
  },
  // Every screen off the seat's own shares one entry in the history, so Back always returns to the game.
  open(screen, listed = null) {
    const aside = Boolean(state.you) && screen !== "seated";
    if (aside && !history.state) history.pushState({ aside }, "");
    if (!aside && history.state) goBack();
    turnTo(screen, listed);
  },
  mark(card) {
    toggleMark(state, card, link);
    update({ selected: null });
  },
  correct(correcting) {
    if (correcting) fillClueForm(state.scene.board.clue);
    else byId("clue").reset();
    state.correcting = correcting;
    if (state.screen === "seated") update({});
    else act.open("seated");
  },
  // Choosing the table's language goes back to following the table.
  speak(code) {
    keep("language", code === state.scene.language ? "" : code);
    chooseOwn(recall("language"));
    update({});
  },
  select: (choice) => update({ selected: choice === state.selected ? null : choice }),
  askToLeave: (leaving) => update({ leaving }),
  showKey(keyShown) {
    update({ keyShown });
    if (!state.you.key) act.send({ type: "look" });
  },
};

function turnTo(screen, listed = null) {
  if (state.you) byId("name").value = state.you.name;
  update({ screen, listed, leaving: false });
  scrollTo(0, 0);
}

function goBack() {
  history.replaceState(null, ""); // going back takes a moment, and must not be done twice
  history.back();
}

function show({ scene, you, age, microphonePort }) {
  followTable(scene.language);
  for (const span of [scene.timer, scene.asking?.span, scene.countdown?.span]) {
    if (span) span.ends = performance.now() + (span.left - age) * 1000;
  }
  if (state.you && !you && !state.leaving) notify(t("join.freed"));
  if (you && !state.you) notify("");
  if (scene.board?.turns.length !== state.scene?.board?.turns.length) byId("clue").reset();
  if (state.you?.key && String(state.you.key) !== String(you?.key)) state.keyShown = false;
  if (!you?.mayCorrect || scene.version !== state.scene?.version) state.correcting = false;
  const satOrRose = !state.you !== !you;
  const newStage = scene.stage !== state.scene?.stage || !scene.board?.outcome !== !state.scene.board?.outcome;
  const sameMove = scene.version === state.scene?.version && you?.mayGuess === state.you?.mayGuess;
  const interrupted = scene.countdown || scene.asking?.question !== state.scene?.asking?.question;
  byId("offline").hidden = true;
  wearColours(scene.teams);
  Object.assign(state, { scene, you, microphonePort, online: true });
  if (!sameMove || interrupted || !scene.board) state.selected = null;
  followMarks(state, link);
  if (satOrRose || (newStage && state.screen === "menu")) act.open(you ? "seated" : "joining");
  else update({});
}

function update(changes) {
  Object.assign(state, changes);
  if (!state.scene) return;
  document.body.classList.toggle("offline", !state.online);
  byId("connecting").hidden = true;
  byId("join").hidden = false;
  for (const screen of Object.keys(SCREENS)) byId(screen).hidden = screen !== state.screen;
  // A countdown or a question cannot wait for the menu to be closed.
  const urgent = state.screen === "menu" && (state.scene.countdown || state.scene.asking);
  byId("controls").hidden = state.screen !== "seated" && !urgent;
  byId("controls").classList.toggle("brief", Boolean(urgent));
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
  const clue = typedClue();
  const given = state.correcting && state.scene.board.clue;
  act.send(clue);
  if (given?.word === clue.word && given.number === clue.number) act.correct(false);
});
onSubmit("add-word", () => sendWords(act, notify));
byId("name").value = recall("name") ?? "";
byId("open-menu").onclick = () => act.open("menu");
for (const back of document.querySelectorAll(".back")) back.onclick = () => act.open("seated");
addEventListener("popstate", () => history.state || turnTo(state.you ? "seated" : "joining"));
document.addEventListener("visibilitychange", () => update({ keyShown: false }));
byId("guide-go").onclick = () => {
  turnTo("seated");
  // Another origin cannot read this page's storage, and a fragment is never sent over the network.
  const own = recall("language") ? `?language=${recall("language")}` : "";
  location.replace(`https://${location.hostname}:${state.microphonePort}/${own}#${recall("token")}`);
};
new ResizeObserver(fit).observe(byId("seated"));
document.fonts.addEventListener("loadingdone", fit);
