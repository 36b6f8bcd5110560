import type { Note } from './notes.js';

const loudness = 0.16;
const attackSeconds = 0.008;
/** Fast autoplay would otherwise be a buzz. */
const shortestGapMs = 60;

let audio: AudioContext | undefined;
let lastPlayed = -Infinity;

/** Browsers start audio only within a click, a tap or a key press, and a swipe is none until it ends. */
export function wakeSpeaker(): void {
  if (navigator.userActivation?.hasBeenActive === false || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

function strike(context: AudioContext, { hertz, start, seconds, volume }: Note): void {
  const time = context.currentTime + start;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, time);
  envelope.gain.linearRampToValueAtTime(loudness * volume, time + attackSeconds);
  envelope.gain.exponentialRampToValueAtTime(0.001, time + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(time);
  tone.stop(time + seconds);
}

export function playNotes(notes: readonly Note[]): void {
  wakeSpeaker();
  if (!audio || performance.now() - lastPlayed < shortestGapMs) return;
  lastPlayed = performance.now();
  for (const note of notes) strike(audio, note);
}
