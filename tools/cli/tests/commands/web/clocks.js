// Follows the page's pacer.js and sound.js, and runs them on simulated clocks.

const clamp = (value, reach) => Math.max(-reach, Math.min(reach, value));

/** Ten minutes of a display whose refreshes are reported up to 2 ms late. */
function refreshes(hertz) {
  const pacer = new Pacer();
  const time = (index) => (index * 1000) / hertz + ((index * index * 7919) % 2003) / 1000;
  return Array.from({ length: hertz * 600 }, (_, index) => pacer.updates(time(index)));
}

const rate = (hertz) => refreshes(hertz).reduce((sum, updates) => sum + updates) / 600;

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
