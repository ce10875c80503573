// The socket to the laptop. It comes back by itself, and never queues a move to send later.

import { keep, recall } from "./memory.js";

const PING_MS = 3000;
const PATIENCE_MS = 5000; // lost Wi-Fi closes nothing, so an unanswered ping is the only sign
const RETRY_MS = [250, 500, 1000, 2000];

export function openLink({ onMessage, onOffline }) {
  let socket = null;
  let failures = 0;
  let deadline = null;
  let retry = null;

  function connect() {
    clearTimeout(retry);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    socket.onopen = () => send({ type: "hello", token: recall("token") });
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = drop;
    expectReply();
  }

  function receive(message) {
    stopExpecting();
    failures = 0;
    if (message.type === "welcome") keep("token", message.token);
    onMessage(message);
  }

  function drop() {
    stopExpecting();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    retry = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    onOffline();
  }

  function expectReply() {
    deadline ??= setTimeout(drop, PATIENCE_MS);
  }

  function stopExpecting() {
    clearTimeout(deadline);
    deadline = null;
  }

  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function ping() {
    if (!socket) return;
    send({ type: "ping" });
    expectReply();
  }

  const wake = () => (socket ? ping() : connect());
  addEventListener("online", wake);
  addEventListener("offline", () => socket && drop());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  setInterval(ping, PING_MS);
  connect();
  return send;
}
