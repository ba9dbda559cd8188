// Settings. Where the browser refuses to keep one, it lasts until the page is closed.

const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

class Store {
  get(name) {
    try {
      return localStorage.getItem(`kyotai.${name}`);
    } catch {
      return null;
    }
  }

  set(name, value) {
    isAllowed(() => localStorage.setItem(`kyotai.${name}`, value));
  }
}
