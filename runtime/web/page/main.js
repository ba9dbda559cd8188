// Starts the console, and runs it at each refresh of the display.
/* global BIT, Files, PageConsole, byId, describe, fromBase64, setFullScreen, setText, trace */

/** @type {Record<string, number>} The keys that scroll, and how far they move the dialog. */
const SCROLLS = {
  ArrowUp: -40,
  ArrowDown: 40,
  ArrowLeft: 0,
  ArrowRight: 0,
  PageUp: -300,
  PageDown: 300,
  Space: 300,
  Home: -1e6,
  End: 1e6,
};

/**
 * Whatever a frame leaves to the browser scrolls the page around it.
 * @param {KeyboardEvent} event
 * @param {HTMLDialogElement} dialog
 */
function keepFromScrolling(event, dialog) {
  // The number pad has these keys too, under codes of its own.
  const step = SCROLLS[event.code] ?? SCROLLS[event.key];
  const goesThroughHistory = step === 0 && (event.altKey || event.metaKey);
  const isOnAButton = event.target instanceof Element && event.target.matches("button, summary");
  if (step === undefined || goesThroughHistory || (event.code === "Space" && isOnAButton)) return;
  event.preventDefault();
  dialog.scrollBy(0, step);
}

/**
 * @param {PageConsole} pageConsole
 * @param {Files} files
 */
function listen(pageConsole, { dialog }) {
  const { controls, sound } = pageConsole;
  const switchFullScreen = () => setFullScreen(!document.fullscreenElement);
  for (const press of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(press, () => {
      // In another site's frame, keys go to that site until this is done.
      focus();
      sound.wake();
    });
  }
  addEventListener("keydown", (event) => {
    keepFromScrolling(event, dialog);
    const isFullScreen = event.code === "Enter" && event.altKey;
    // Start may still be held when the dialog opens, and must not choose from it.
    const isStale = event.repeat && event.code === "Enter";
    if (event.code === "Escape" || isFullScreen || isStale) {
      event.preventDefault();
      if (event.repeat) return;
      if (isFullScreen) switchFullScreen();
      else if (dialog.open) dialog.close();
      else controls.isHomePressed = true;
    } else if (!(event.ctrlKey || event.metaKey || event.altKey || dialog.open)) {
      controls.keyboard.press(event);
    }
  });

  const leave = () => {
    controls.hasLeft = true;
    pageConsole.call("leave");
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", () => pageConsole.call("come_back"));
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // A hidden page is not refreshed, and must still try a failed write again.
  setInterval(() => document.hidden && pageConsole.call("rest"), 1000);

  // With the focus, these buttons would answer Space and Enter.
  byId("corner").onmousedown = (event) => event.preventDefault();
  byId("pause").onclick = () => (controls.isHomePressed = true);
  byId("mute").onclick = () => pageConsole.call("switch_sound");
  byId("full-screen").onclick = switchFullScreen;
  byId("full-screen").hidden = !document.fullscreenEnabled;
}

/** @param {unknown} error */
function breakDown(error) {
  setText("broken", `This page has stopped; reload it to go on. ${error}`);
  throw error;
}

function start() {
  /** @type {{ machine: string, carts: Cart[] }} */
  const { machine, carts } = JSON.parse(byId("contents").textContent ?? "");
  const module = new WebAssembly.Module(fromBase64(machine));
  let wantsFiles = false;
  const pageConsole = new PageConsole(module, carts, () => (wantsFiles = true));
  const files = new Files(pageConsole);
  const { controls, sound, picture } = pageConsole;
  /** The dialog is open, or the press that closed it is still held. */
  let isCovered = false;
  listen(pageConsole, files);

  /** @param {number} now */
  function refresh(now) {
    controls.poll();
    if (controls.isPressed && navigator.userActivation?.hasBeenActive) sound.wake();
    // A pad cannot choose a file, but it must be able to leave.
    const held = controls.gamepads.slots.reduce((bits, pad) => bits | (pad?.latch.held ?? 0), 0);
    if (files.dialog.open && controls.isPressed && held & (BIT.a | BIT.b | BIT.start)) {
      files.dialog.close();
    }
    const updates = pageConsole.call("due", now).result;
    for (let update = 0; update < updates; update++) {
      pageConsole.update(isCovered);
      if (wantsFiles) files.open();
      wantsFiles = false;
      isCovered = files.dialog.open || (isCovered && held !== 0);
    }
    if (updates === 0) return;
    pageConsole.call("show");
    const status = pageConsole.status();
    picture.setFilling(status.fills);
    describe(status, carts, !sound.isAwake);
  }

  requestAnimationFrame(function again(now) {
    try {
      refresh(now);
      requestAnimationFrame(again);
    } catch (error) {
      breakDown(error);
    }
  });

  const kyotai = {
    /**
     * @param {string} [replay] By default, the cart's demo.
     * @param {string} [id] By default, that of the cart that is in or chosen.
     */
    async trace(replay, id = pageConsole.status().id) {
      const cart = carts.find((cart) => cart.id === id);
      if (!cart) throw new Error(`this page has no cart ${id}`);
      return trace(module, cart, replay ?? cart.demo);
    },
  };
  Object.assign(window, { kyotai });
}

try {
  start();
} catch (error) {
  breakDown(error);
}
