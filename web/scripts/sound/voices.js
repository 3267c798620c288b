// Card on felt, made from filtered noise, and the notes of a tune. No two come out quite alike.

/**
 * A hiss through a filter that may glide from one pitch to another.
 * @typedef {{ at?: number, lasts: number, level: number, hz: number, toHz?: number, q?: number,
 *   rise?: number }} Hiss
 */
/** @typedef {{ at?: number, lasts: number, level: number, note: number }} Note */
/** @typedef {Hiss | Note} Part Times are in seconds. */

const C5 = 523.25;
const RISING = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** @type {Part[]} The edge meets the table, and then the face. */
const SNAP = [
  { lasts: 0.035, level: 0.3, hz: 2300, q: 0.9 },
  { at: 0.006, lasts: 0.08, level: 0.68, hz: 420, q: 1 },
];

/** A struck bar: its note, and a brief overtone.
 * @param {number} semitones @param {number} at @param {number} lasts @param {number} level */
function struck(semitones, at, lasts, level) {
  const note = C5 * 2 ** (semitones / 12);
  return [
    { at, lasts, level, note },
    { at, lasts: lasts / 4, level: level / 5, note: note * 4 },
  ];
}

/** `nth` counts the cards of a stream. @satisfies {Record<string, (nth: number) => Part[]>} */
export const VOICES = {
  snap: () => SNAP,
  home: (nth) => [...SNAP, ...struck(RISING[nth % RISING.length], 0.005, 0.22, 0.045)],
  slide: () => [{ lasts: 0.2, rise: 0.06, level: 0.17, hz: 1100, toHz: 2600, q: 0.8 }],
  knock: () => [0, 0.11].map((at) => ({ at, lasts: 0.09, level: 1.2, hz: 240, q: 1.6 })),
  riffle: () =>
    Array.from({ length: 20 }, (_, n) => ({
      at: 0.66 * (n / 20) ** 0.85 + Math.random() * 0.008,
      lasts: 0.04,
      level: 0.1 + 0.14 * Math.sin((Math.PI * n) / 20),
      hz: 1500 + n * 50,
      q: 1.1,
    })),
  tune: () => [
    ...[-5, 0, 4, 7, 4, 7].flatMap((pitch, n) => struck(pitch, n * 0.14, 0.6, 0.07)),
    ...[-12, 4, 7, 12].flatMap((pitch, n) => struck(pitch, 0.92 + n * 0.025, 1.5, 0.05)),
  ],
};

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {number} value @param {number} by As a share of it. */
const varied = (value, by) => value * (1 + by * (2 * Math.random() - 1));

/** @param {BaseAudioContext} context @param {Hiss} hiss @param {number} start
 * @param {AudioNode} into */
function startHiss(context, { hz, toHz = hz, q, lasts }, start, into) {
  if (!noise) {
    const length = context.sampleRate;
    noise = new AudioBuffer({ length, sampleRate: length });
    noise.copyToChannel(
      Float32Array.from({ length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const pitch = varied(1, 0.12);
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: q });
  band.frequency.setValueAtTime(hz * pitch, start);
  band.frequency.exponentialRampToValueAtTime(toHz * pitch, start + lasts);
  // Felt takes the top off every sound.
  const felt = new BiquadFilterNode(context, { type: "lowpass", frequency: 5000 });
  source.connect(band).connect(felt).connect(into);
  source.start(start, Math.random() / 2, lasts);
}

/** @param {AudioNode} output @param {Part[]} parts @param {number} time By the output's clock. */
export function sound(output, parts, time) {
  const { context } = output;
  for (const part of parts) {
    const start = time + (part.at ?? 0);
    const loudness = new GainNode(context, { gain: 0 });
    const rise = ("rise" in part && part.rise) || 0.002;
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(varied(part.level, 0.15), start + rise);
    loudness.gain.exponentialRampToValueAtTime(part.level / 200, start + part.lasts);
    loudness.connect(output);
    if ("note" in part) {
      const tone = new OscillatorNode(context, { frequency: part.note });
      tone.connect(loudness);
      tone.start(start);
      tone.stop(start + part.lasts);
    } else startHiss(context, part, start, loudness);
  }
}
