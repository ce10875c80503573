// The table microphone's page. It posts audio, since older iOS refuses a WebSocket to a self-signed server.

import { record } from "./recorder.js";
import { chooseOwn, followTable, t } from "./text.js";

const REPLY_PATIENCE_MS = 4000;
const RETRY_MS = [1000, 3000, 6000, 10000]; // by the number of recent drops, since the room is told of each
const HEALTHY_MS = 60000;

class Refusal extends Error {}
class Unreachable extends Error {}

const byId = (id) => document.getElementById(id);
const token = takeToken();
let wanted = false; // Start was tapped, and nothing has ended it since
let attempt = null;
let retry = null;
let drops = 0;
let failures = 0; // attempts in a row that brought the laptop no sound

// The game's page is another origin, so the seat's token comes in the address, and is taken out of it at once.
function takeToken() {
  const given = location.hash.slice(1);
  if (given) history.replaceState({ token: given }, "", location.pathname + location.search);
  return history.state?.token;
}

function show(state) {
  byId("microphone").className = state;
  for (const node of document.querySelectorAll("[data-when]")) {
    node.hidden = !node.dataset.when.split(" ").includes(state);
  }
  if (state !== "listening") byId("may-lock").hidden = true;
}

function showLevel(level) {
  byId("level").style.setProperty("--level", level);
  byId("level").setAttribute("aria-valuenow", level.toFixed(2));
}

async function post(path, options) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), REPLY_PATIENCE_MS);
  const headers = { Authorization: `Bearer ${token}` };
  const reply = await fetch(path, { method: "POST", headers, signal: late.signal, ...options }).catch(() => null);
  clearTimeout(timer);
  if (!reply || ["stalled", "busy"].includes(reply.headers.get("Refusal"))) throw new Unreachable();
  if (!reply.ok) throw new Refusal(reply.headers.get("Refusal"));
  followTable(reply.headers.get("Content-Language"));
}

// The system drops a wake lock whenever the page is hidden, so each attempt takes its own.
async function stayAwake(signal) {
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
  return Boolean(lock);
}

async function stream(signal) {
  const awake = stayAwake(signal); // before any other wait, while the tap still counts
  const read = await record(signal, showLevel);
  await read(); // the laptop stops listening only for a phone that really hears
  await post("take");
  await read(); // from before the game was listening
  if (signal.aborted) return;
  show("listening");
  awake.then((held) => (byId("may-lock").hidden = held || signal.aborted));
  const began = performance.now();
  while (!signal.aborted) {
    const { samples, rate, time } = await read();
    await post(`audio?rate=${rate}&time=${time}`, { body: samples });
    failures = 0;
    if (performance.now() > began + HEALTHY_MS) drops = 0;
  }
}

async function listen() {
  const { signal } = (attempt = new AbortController());
  try {
    await stream(signal);
  } catch (error) {
    if (!signal.aborted) failed(error);
  }
}

function failed(error) {
  if (error instanceof Refusal) {
    byId("refusal").textContent = t(`refused.${error.message}`);
    return stop("refused");
  }
  if (error.name === "NotAllowedError") return stop("denied");
  if (failures++ === RETRY_MS.length) return stop(error instanceof Unreachable ? "unreachable" : "no-sound");
  pause();
  retry = setTimeout(listen, RETRY_MS[Math.min(drops++, RETRY_MS.length - 1)]);
}

function pause() {
  clearTimeout(retry);
  if (attempt) post("give-back", { keepalive: true }).catch(() => {});
  attempt?.abort();
  attempt = null;
  showLevel(0);
  show("retrying");
}

function stop(state) {
  wanted = false;
  pause();
  show(state);
}

byId("start").onclick = () => {
  wanted = true;
  drops = failures = 0;
  show("starting");
  listen();
};
byId("stop").onclick = () => stop("off");
addEventListener("pagehide", () => wanted && stop("off"));
document.addEventListener("visibilitychange", () => {
  if (!wanted) return;
  pause();
  if (!document.hidden) listen();
});
chooseOwn(new URLSearchParams(location.search).get("language"));
show(token ? "off" : "no-seat");
