// The browser's storage, for src/storage.rs.
/* global fromBase64, toBase64 */
/* exported storageImports, isStorageFleeting, storedLanguage */

/**
 * What is stored is the version, a space, and the bytes in base64.
 * @param {string} text
 * @param {number} mostBytes
 */
function decodeBlob(text, mostBytes) {
  const [, version, base64] = /^(\d{1,5}) ([\w+/=]*)$/.exec(text) ?? [];
  try {
    const blob = { version: Number(version), bytes: fromBase64(base64) };
    return blob.version <= 0xffff && blob.bytes.length <= mostBytes ? blob : null;
  } catch {
    return null;
  }
}

/** @param {() => void} write */
function isAllowed(write) {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

/** WebKit gives another site's frame storage that takes every write, and ends with the session. */
function isStorageFleeting() {
  try {
    void top?.location.href;
    return false;
  } catch {
    return navigator.vendor.startsWith("Apple");
  }
}

/** The language that was chosen in a page of an earlier release. */
function storedLanguage() {
  try {
    return localStorage.getItem("kyotai.language");
  } catch {
    return null;
  }
}

/**
 * @param {Player} player
 * @returns {Imports}
 */
function storageImports(player) {
  /** @param {number} at */
  function key(at) {
    const rest = player.bytes(at);
    return `kyotai.${player.text(at, rest.indexOf(0))}`;
  }

  return {
    read_blob(name, to, room, versionAt) {
      /** @type {string | null} */
      let text;
      try {
        text = localStorage.getItem(key(name));
      } catch {
        return -2;
      }
      if (text === null) return -1;
      const blob = decodeBlob(text, room);
      const bytes = blob?.bytes ?? new TextEncoder().encode(text).subarray(0, room);
      player.bytes(to, room).set(bytes);
      player.view(versionAt).setInt32(0, blob?.version ?? -1, true);
      return bytes.length;
    },
    write_blob(name, version, from, length) {
      const text = `${version} ${toBase64(player.bytes(from, length))}`;
      return isAllowed(() => localStorage.setItem(key(name), text));
    },
    copy_blob: (from, to) =>
      isAllowed(() => localStorage.setItem(key(to), localStorage.getItem(key(from)) ?? "")),
    remove_blob: (name) => isAllowed(() => localStorage.removeItem(key(name))),
    minute: () => Math.floor(Date.now() / 60_000),
  };
}
