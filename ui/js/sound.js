// Short synthesised sounds: wood for the tower, glass for the marbles, and chimes for a win.

import { afterFrame } from './dom.js';

/**
 * One struck thing, as it sounds at `hertz`. Each overtone is a multiple of that pitch, a loudness
 * and a share of the length.
 * @typedef {{ hertz: number, seconds: number, overtones: [ratio: number, gain: number, length: number][] }} Material
 */
/** @typedef {{ material: Material, hertz: number, gain: number, at?: number }} Strike */

/** @type {Material} */
const WOOD = {
  hertz: 560,
  seconds: 0.12,
  overtones: [
    [1, 1, 1],
    [2.57, 0.5, 0.5],
    [4.9, 0.25, 0.22],
  ],
};
/** @type {Material} */
const GLASS = {
  hertz: 2200,
  seconds: 0.09,
  overtones: [
    [1, 1, 1],
    [2.32, 0.45, 0.6],
    [3.9, 0.2, 0.3],
  ],
};
/** @type {Material} */
const CHIME = {
  hertz: 780,
  seconds: 0.7,
  overtones: [
    [1, 1, 1],
    [2, 0.2, 0.6],
    [4, 0.18, 0.2],
  ],
};

const VOLUME = 0.28;
const ATTACK_SECONDS = 0.002;
/** An overtone has fallen to a thousandth by its end. */
const DECAY = 7;
/** A running context keeps the audio thread awake, so it is suspended this long after the last sound. */
const IDLE_MS = 1500;
/** A sound that the device cannot start by then would come too late to mean anything. */
const LATE_MS = 250;

/** @type {(semitones: number) => number} */
const fromMiddleC = (semitones) => 261.63 * 2 ** (semitones / 12);

/** Smaller discs ring higher, on a pentatonic scale, so that any run of moves is a tune. */
const DISC_NOTES = [21, 19, 16, 14, 12, 9, 7, 4, 2, 0];

/**
 * How each game's pieces sound when touched and when they land.
 * @type {Record<string, (piece: import('./bindings.js').Piece) => { touch: Strike, land: Strike[] }>}
 */
const VOICES = {
  hanoi({ size }) {
    const hertz = fromMiddleC(DISC_NOTES[size - 1] ?? 0);
    return {
      touch: { material: WOOD, hertz: hertz * 1.5, gain: 0.3 },
      land: [
        { material: WOOD, hertz, gain: 1, at: 0.09 },
        { material: WOOD, hertz, gain: 0.22, at: 0.16 },
      ],
    };
  },
  resta1({ id }) {
    const hertz = 1900 + (id % 7) * 90;
    return {
      touch: { material: GLASS, hertz, gain: 0.25 },
      land: [
        { material: WOOD, hertz: 420, gain: 0.7, at: 0.1 },
        { material: GLASS, hertz, gain: 0.45, at: 0.1 },
        { material: GLASS, hertz: hertz * 1.26, gain: 0.25, at: 0.22 },
      ],
    };
  },
};

/** @type {(material: Material, notes: number[], step: number, gain: number, start?: number) => Strike[]} */
const melody = (material, notes, step, gain, start = 0) =>
  notes.map((note, index) => ({ material, hertz: fromMiddleC(note), gain, at: start + index * step }));

/**
 * @param {import('./bindings.js').Happening} event
 * @param {string} game
 * @returns {Strike[]}
 */
function strikesOf(event, game) {
  const voice = VOICES[game]?.('piece' in event ? event.piece : { id: 0, size: 1 });
  if (!voice) return [];
  const { touch, land } = voice;
  switch (event.kind) {
    case 'lifted':
      return [touch];
    case 'put-back':
      return land.slice(0, 1).map((strike) => ({ ...strike, gain: strike.gain / 2 }));
    case 'moved':
    case 'solved':
      return land;
    case 'undone':
      return [touch, { ...touch, hertz: touch.hertz * 0.75, gain: 0.45, at: 0.08 }];
    case 'refused':
      return melody(WOOD, [-3, -7], 0.1, 0.9);
    case 'hinted':
      return melody(CHIME, [19, 24], 0.09, 0.35);
    case 'set-up':
      return [0.7, 0.8, 0.9, 1].map((pitch, index) => ({
        ...touch,
        hertz: touch.hertz * pitch,
        at: 0.1 + index * 0.07,
      }));
    case 'drawn':
      return [{ ...touch, hertz: touch.hertz * (event.filled ? 1 : 0.7) }];
  }
}

/**
 * A material is synthesised once; every strike plays that recording faster or slower.
 * @param {AudioContext} audio
 * @param {Material} material
 */
function record(audio, { hertz, seconds, overtones }) {
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(1, Math.ceil(seconds * rate), rate);
  const samples = buffer.getChannelData(0);
  for (const [ratio, loudness, length] of overtones) {
    for (let index = 0; index < samples.length * length; index++) {
      const time = index / rate;
      const envelope = Math.min(1, time / ATTACK_SECONDS) * Math.exp((-DECAY * time) / (seconds * length));
      samples[index] += loudness * envelope * Math.sin(2 * Math.PI * hertz * ratio * time);
    }
  }
  return buffer;
}

/**
 * @param {AudioContext} audio
 * @param {AudioBuffer | null} recording
 * @param {Strike} strike
 */
function sound(audio, recording, { material, hertz, gain, at = 0 }) {
  const source = audio.createBufferSource();
  const volume = audio.createGain();
  source.buffer = recording;
  source.playbackRate.value = hertz / material.hertz;
  volume.gain.value = VOLUME * gain;
  source.connect(volume).connect(audio.destination);
  source.onended = () => volume.disconnect();
  source.start(audio.currentTime + at);
}

/** Gives the function that plays strikes. The device is opened for the first, and rests between them. */
function createSpeaker() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idleTimer;
  let quietAt = 0;
  /** All are made as the device opens, so that a win has none to make. @type {Map<Material, AudioBuffer>} */
  const recordings = new Map();
  const rest = () => context?.suspend().catch(() => {});

  return async (/** @type {Strike[]} */ strikes) => {
    if (strikes.length === 0) return;
    const asked = performance.now();
    const lengthMs = 1000 * Math.max(...strikes.map(({ material, at = 0 }) => at + material.seconds));
    quietAt = Math.max(quietAt, asked + lengthMs + IDLE_MS);
    // Opening the device can take a while, and the move must be on screen first.
    await new Promise(afterFrame);
    try {
      context ??= new AudioContext();
      if (recordings.size === 0)
        for (const material of [WOOD, GLASS, CHIME]) recordings.set(material, record(context, material));
      if (context.state !== 'running') await context.resume();
      clearTimeout(idleTimer);
      idleTimer = setTimeout(rest, quietAt - performance.now());
      if (performance.now() - asked > LATE_MS) return;
      for (const strike of strikes) sound(context, recordings.get(strike.material) ?? null, strike);
    } catch {
      // No sound device: the game goes on in silence.
    }
  };
}

/** The audio device is the document's, whichever app plays on it. */
const play = createSpeaker();

/**
 * @param {import('./bindings.js').Happening} event
 * @param {string} game
 */
export function playEvent(event, game) {
  play(strikesOf(event, game));
}

/**
 * A rising note for each star and a closing chord; the end of a run gets a whole tune.
 * @param {'phase' | 'run'} kind
 * @param {number} stars
 */
export function playFanfare(kind, stars) {
  const notes = kind === 'run' ? [7, 12, 16, 19, 16, 19, 24, 28] : [12, 16, 19].slice(0, Math.max(1, stars));
  const step = kind === 'run' ? 0.13 : 0.18;
  const start = 0.3;
  play([
    ...melody(CHIME, notes, step, 0.6, start),
    ...melody(CHIME, [12, 19, 24], 0.02, 0.4, start + notes.length * step),
  ]);
}
