// What all of the page's scripts use. build.rs joins them into one.
/* exported byId, clamp, fromBase64, toBase64, setText */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(value: number, reach: number) => number} */
const clamp = (value, reach) => Math.max(-reach, Math.min(reach, value));

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  // A call takes only so many arguments.
  const STEP = 8192;
  let letters = "";
  for (let at = 0; at < bytes.length; at += STEP) {
    letters += String.fromCharCode(...bytes.subarray(at, at + STEP));
  }
  return btoa(letters);
}

/**
 * Leaves a text that is right alone, or a screen reader would read it again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
