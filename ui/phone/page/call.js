// Calls a person to their turn, as far as the browser allows.

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make a sound, or buzz, only after it has been touched. */
export function allowCalls() {
  audio ??= window.AudioContext && new AudioContext();
  void audio?.resume();
}

export function call() {
  if (!audio) {
    return;
  }
  navigator.vibrate?.([90, 60, 90]);
  if (audio.state === 'running') {
    ring(audio, 784, audio.currentTime);
    ring(audio, 1175, audio.currentTime + 0.14);
  }
}

/**
 * @param {AudioContext} context
 * @param {number} hertz
 * @param {number} start
 */
function ring(context, hertz, start) {
  const tone = context.createOscillator();
  const loudness = context.createGain();
  tone.frequency.value = hertz;
  loudness.gain.setValueAtTime(0.25, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.5);
}
