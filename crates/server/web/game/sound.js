// Sounds are a few decaying tones, made on the spot.

import { fill } from "../dom.js";
import { storage } from "../storage.js";
import { iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** The pitch of each tone in hertz, and the seconds that each lasts. */
const SOUNDS = {
  move: { pitches: [260], length: 0.07 },
  capture: { pitches: [340, 200], length: 0.06 },
  news: { pitches: [523, 784], length: 0.22 },
  hurry: { pitches: [988, 988, 988], length: 0.12 },
};

/** @type {AudioContext | undefined} */
let speakers;

/** Before the first click or key, a browser would hold the tones back and then play them all. */
let isTouched = false;

// Safari lets the speakers start only from within such an event.
for (const type of ["click", "keydown"]) addEventListener(type, wake, { capture: true });

function wake() {
  isTouched = true;
  if (!isOn() || !/^\/(play|game)/.test(location.pathname)) return;
  speakers ??= new AudioContext();
  if (speakers.state !== "running") speakers.resume().catch(() => {});
}

const isOn = () => storage.sound !== "off";

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isOn() || !isTouched) return;
  speakers ??= new AudioContext();
  const { pitches, length } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = speakers.currentTime + index * length;
    const tone = new OscillatorNode(speakers, { type: "triangle", frequency });
    const volume = new GainNode(speakers);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.002, start + length);
    tone.connect(volume).connect(speakers.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @returns {HTMLButtonElement} */
export function soundSwitch() {
  const element = iconButton("sound", "Sound", () => {
    storage.sound = isOn() ? "off" : "on";
    show();
    wake();
    sound("move");
  });
  function show() {
    element.setAttribute("aria-pressed", String(isOn()));
    fill(element, icon(isOn() ? "sound" : "silence"));
  }
  show();
  return element;
}
