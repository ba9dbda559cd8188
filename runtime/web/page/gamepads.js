// Gamepads, each of which takes the lowest free slot at its first press.

/** The browser's standard layout, and that of an arcade encoder, which has no mapping. */
const STANDARD = "a b x y l r l r select start - - up down left right".split(" ");
const ENCODER = STANDARD.slice(0, 10);
const GUIDE = 16;
const DEAD_ZONE = 0.2;
const PUSHED = 0.6;

/** The dead zone is round, so that it does not pull the stick towards the axes. */
function stick(x = 0, y = 0) {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const reach = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return [x, y].map((along) => Math.round((along / length) * reach * 127));
}

function promptsFor({ id }) {
  if (/054c|dualshock|dualsense/i.test(id)) return PROMPTS.playStation;
  return /057e|joy-con|pro controller/i.test(id) ? PROMPTS.nintendo : PROMPTS.pad;
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // A frame that the page is shown in may forbid them.
    return [];
  }
}

class Gamepads {
  /** For each player, `{pad, latch, sticks}` or null. */
  slots = [null, null, null, null];

  /** Says whether a player's pad has just been unplugged. */
  poll(onPress) {
    const pads = connectedPads();
    const isGone = (slot) => slot && !pads.some((pad) => pad.index === slot.pad.index);
    const wasUnplugged = this.slots.some(isGone);
    this.slots = this.slots.map((slot) => (isGone(slot) ? null : slot));

    for (const pad of pads) {
      const isStandard = pad.mapping === "standard";
      const [x, y, ...right] = pad.axes;
      const down = (bits, name, at) => (pad.buttons[at]?.pressed ? bits | (BIT[name] ?? 0) : bits);
      let held = (isStandard ? STANDARD : ENCODER).reduce(down, 0);
      if (isStandard && pad.buttons[GUIDE]?.pressed) held |= BIT.start | BIT.select;

      let player = this.slots.findIndex((slot) => slot?.pad.index === pad.index);
      // The only pad is player 1, whichever it was before.
      if ((held || Math.hypot(x, y) > PUSHED) && (player < 0 || (pads.length === 1 && player))) {
        if (player > 0) this.slots[player] = null;
        player = this.slots.indexOf(null);
        if (player < 0) continue;
        this.slots[player] = { latch: new Latch() };
        onPress(player, promptsFor(pad));
      }
      const slot = this.slots[player];
      if (!slot) continue;
      // An unmapped pad's other axes may be triggers, which rest at one end.
      Object.assign(slot, { pad, sticks: [...stick(x, y), ...stick(...(isStandard ? right : []))] });
      if (slot.latch.set(held)) onPress(player, promptsFor(pad));
    }
    return wasUnplugged;
  }

  shake(player, { strength, frames }) {
    const [magnitude, duration] = [strength / 255, (frames * 1000) / 60];
    const effect = { duration, strongMagnitude: magnitude, weakMagnitude: magnitude };
    this.slots[player]?.pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
  }
}
