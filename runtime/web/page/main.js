// Starts the cart, and runs it at each refresh of the display.

const cart = JSON.parse(byId("cart").textContent);
const parts = {
  machine: fromBase64(cart.machine),
  code: fromBase64(cart.code),
  rom: fromBase64(cart.rom),
};
const controls = new Controls();
const pacer = new Pacer();
const picture = new Picture();
const sound = new Sound();
const store = new Store();
const saves = new Saves(cart.id);
const saveMenu = new SaveMenu(saves, restart);
const menu = byId("menu");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let language = Number(/^ja\b/.test(store.get("language") ?? navigator.language));
/** Null after a crash. */
let machine = null;

/** Puts the cart in a new machine, and gives the reply to one request. */
async function start(fresh, request, details) {
  const inserted = await fresh.ask("insert", parts);
  return "crash" in inserted ? inserted : fresh.ask(request, details);
}

function take(reply, frames = 0) {
  if (reply.save) {
    saves.commit(reply.save);
    saveMenu.saved(language);
  }
  saves.pass(frames, menu.open);
  if (reply.picture) picture.show(reply.picture);
  reply.sounds?.forEach((samples) => sound.play(samples));
  reply.rumble?.forEach((rumble, player) => controls.gamepads.shake(player, rumble));
  if ("crash" in reply) {
    machine = null;
    writeCrash(reply.crash);
    pause();
  }
}

function restart() {
  machine?.end();
  machine = new Machine();
  writeCrash();
  menu.close();
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  start(machine, "powerOn", { seed, save: saves.open() }).then(take);
}

function pause() {
  if (menu.open) return;
  menu.showModal();
  saves.flush();
  saveMenu.write(language);
}

function resume() {
  if (machine) menu.close();
  else restart();
}

function play(updates) {
  const inputs = Array.from({ length: updates }, () => controls.sample());
  const view = [language, controls.prompts, +calm.matches];
  machine.ask("play", { inputs, view }).then((reply) => take(reply, updates));
}

function refresh(now) {
  requestAnimationFrame(refresh);
  const { home, confirm, unplugged } = controls.poll();
  if (confirm && navigator.userActivation?.hasBeenActive) sound.wake();
  if (menu.open) {
    controls.forget();
    if (home || confirm) resume();
  } else if (home || unplugged || !machine) {
    pause();
  } else if (!machine.isBusy) {
    const updates = pacer.updates(now);
    if (updates > 0) play(updates);
  }
  const { text, isLasting } = saveMenu.notice(language);
  writeNotice(text || (sound.isAwake ? "" : WORDS.silent[language]), isLasting);
}

for (const press of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(press, () => {
    // In another site's frame, keys go to that site until this is done.
    focus();
    sound.wake();
  });
}
addEventListener("keydown", (event) => {
  const actions = { Escape: menu.open ? resume : pause, Enter: event.altKey && switchFullScreen };
  const action = actions[event.code];
  // Start may still be held when the menu opens, and must not choose from it.
  if (action || (event.repeat && event.code === "Enter")) event.preventDefault();
  if (action && !event.repeat) action();
});
document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", () => saves.flush());
// A hidden page is not refreshed, and must still try a failed write again.
setInterval(() => menu.open && saves.pass(60, true), 1000);

// With the focus, these buttons would answer Space and Enter.
document.querySelector("nav").onmousedown = (event) => event.preventDefault();
byId("pause").onclick = pause;
byId("resume").onclick = resume;
byId("restart").onclick = restart;
byId("full-screen").onclick = switchFullScreen;
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("sound").onclick = () => {
  sound.isMuted = !sound.isMuted;
  writeMenu(cart, language, sound.isMuted);
};
byId("language").onclick = () => {
  language = 1 - language;
  store.set("language", LANGUAGES[language]);
  writeMenu(cart, language, sound.isMuted);
  saveMenu.write(language);
};

window.kyotai = {
  /** What `kyotai run --trace` writes for a replay. It leaves the game and its save alone. */
  async trace(replay = cart.demo) {
    const tracer = new Machine();
    const reply = await start(tracer, "trace", replay);
    tracer.end();
    if ("crash" in reply) throw new Error(reply.crash);
    return reply.trace;
  },
};

writeMenu(cart, language, sound.isMuted);
await saves.start(parts.machine, BigInt(cart.build));
restart();
requestAnimationFrame(refresh);
