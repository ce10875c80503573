// The phone's microphone, as a source of raw samples.

const PATIENCE_MS = 1500; // iOS can report a live microphone and deliver nothing
const METER_FLOOR = -60; // dB
const METER_CEILING = -15;

// The browser's own processing takes distant players for noise, and would defeat the laptop's echo canceller.
const RAW = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };

// Records until the signal is aborted. `read()` gives all that was recorded since the last call.
export async function record(signal, onLevel) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: RAW });
  const [track] = stream.getAudioTracks();
  const context = new AudioContext();
  const close = () => {
    track.stop();
    context.close();
  };
  if (signal.aborted) close();
  else signal.addEventListener("abort", close);

  await context.audioWorklet.addModule("worklet.js");
  const node = new AudioWorkletNode(context, "pcm", { channelCount: 1, channelCountMode: "explicit" });
  context.createMediaStreamSource(stream).connect(node).connect(context.destination); // it outputs silence
  context.resume();

  let chunks = [];
  let time = 0;
  let arrived = () => {};
  node.port.onmessage = ({ data }) => {
    if (signal.aborted || track.muted || track.readyState !== "live") return; // a call has taken it
    chunks.push(data);
    time = Math.max(performance.now() / 1000, time + 1e-4); // some browsers round their clock
    onLevel(level(data));
    arrived();
  };

  return async function read() {
    if (!chunks.length) {
      await new Promise((resolve, reject) => {
        arrived = resolve;
        setTimeout(() => reject(new Error("no sound")), PATIENCE_MS);
      });
    }
    const samples = new Int16Array(chunks.length * chunks[0].length);
    chunks.forEach((chunk, index) => samples.set(chunk, index * chunk.length));
    chunks = [];
    return { samples, rate: Math.round(context.sampleRate), time };
  };
}

function level(samples) {
  const power = samples.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / samples.length;
  return Math.max(0, Math.min(1, (10 * Math.log10(power) - METER_FLOOR) / (METER_CEILING - METER_FLOOR)));
}
