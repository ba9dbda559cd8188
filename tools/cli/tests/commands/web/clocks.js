// Follows the page's shared.js and sound.js, and runs the sound on a simulated clock.
/* global Sound */
/* exported listen */

/** Three minutes of speakers that run at this speed, taking 512 samples at a time. */
function listen(speed) {
  const heard = { gaps: -1, longestWait: 0, updates: 0, stretched: 0 };
  const channel = new Float32Array(800);
  let [now, end] = [0, 0];
  globalThis.AudioContext = class {
    state = "running";
    resume = async () => {};
    createBuffer = (_, length) => ({ length, getChannelData: () => channel });
    get currentTime() {
      return now / 44100;
    }
    createBufferSource = () => ({
      connect() {},
      start(seconds) {
        const at = Math.round(seconds * 44100);
        heard.gaps += at !== end;
        heard.longestWait = Math.max(heard.longestWait, (at - now) / 44100);
        heard.updates += 1;
        heard.stretched += this.buffer.length !== 735;
        end = at + this.buffer.length;
      },
    });
  };
  const [sound, samples] = [new Sound(), new Int16Array(1470)];
  sound.wake();
  for (let update = 0; update < 3 * 60 * 60; update++) {
    now = Math.floor((update * 735 * speed) / 512) * 512;
    sound.play(samples);
  }
  return heard;
}
