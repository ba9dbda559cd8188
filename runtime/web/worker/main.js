// Joins the machine to the cart, and answers the page. A worker can be ended from outside, which
// is how the page gets out of a cart's endless loop.

let machine, address, cart, files, input, reply;

const bytes = (at, len) => new Uint8Array(machine.memory.buffer, at, len);
const text = (at, len) => new TextDecoder().decode(bytes(at, len));

// src/worker.rs and src/cart.rs declare these.
const unused = new Proxy({}, { get: () => () => {} });
const imports = {
  // Saves are the page's business.
  storage: unused,
  page: unused,
  worker: {
    file(which, to, room) {
      const file = files[which];
      if (file.length <= room) bytes(to, room).set(file);
      return file.length;
    },
    input: (to) => bytes(to, INPUT_BYTES).set(input),
    sound: (from, len) => void reply.sounds.push(new Int16Array(bytes(from, len).slice().buffer)),
    picture: (from, len) => void (reply.picture = bytes(from, len).slice().buffer),
    traced(from, len) {
      reply.trace += text(from, len);
      postMessage({ isWorking: true });
    },
    stop: (from, len) => stop(text(from, len)),
  },
  cart: {
    keep: (version, from, len) => void (cart.save = { version, bytes: bytes(from, len).slice() }),
    boot: (seed, kiosk) => cart.boot(seed, kiosk),
    update(from, to, room) {
      const calls = cart.update(bytes(from, INPUT_BYTES), room);
      new Int32Array(machine.memory.buffer, to).set(calls.flat());
      return calls.length;
    },
    draw(language, prompts, calm, to) {
      const list = cart.draw(language, prompts, calm);
      bytes(to, list.length).set(list);
      return list.length / 4;
    },
  },
};

const requests = {
  insert(parts) {
    machine = new WebAssembly.Instance(new WebAssembly.Module(parts.machine), imports).exports;
    cart = new Cart(parts.code, parts.rom);
    files = [parts.rom];
    address = machine.insert();
  },

  powerOn({ seed, save }) {
    cart.save = save;
    machine.power_on(address, seed);
  },

  /** An update for each input, then one picture. */
  play({ inputs, view }) {
    cart.rumble = [];
    Object.assign(reply, { sounds: [], rumble: cart.rumble });
    for (input of inputs) {
      const before = cart.save;
      machine.step(address);
      if (cart.save !== before) reply.save = cart.save;
    }
    machine.show(address, ...view);
  },

  trace(replay) {
    files[1] = new TextEncoder().encode(replay);
    reply.trace = "";
    machine.trace(address);
  },
};

onmessage = ({ data: [request, details] }) => {
  reply = {};
  try {
    requests[request](details);
    postMessage(reply, reply.picture ? [reply.picture] : []);
  } catch (error) {
    postMessage({ crash: error.message, save: reply.save });
  }
};
