// The banks' tables, and the assets that the list carries.

struct Asset {
    bits: u32,
    frames: u32,
    size: vec2i,
    key: u32,
    link: u32,
    // The word of `memory` at which its data starts.
    data: u32,
    bytes: u32,
}

fn asset(id: u32) -> Asset {
    let bank = id / BANK_ASSETS * BANK_WORDS;
    var entry = bank + HEADER_WORDS + id % BANK_ASSETS * ENTRY_WORDS;
    var start = bank;
    if id >= FIRST_CARRIED {
        let list = SCENE + 1 + high(memory[SCENE]) * GROUP;
        entry = list + id % BANK_ASSETS + HEAD_WORDS;
        start = entry + ENTRY_WORDS;
    }
    let format = memory[entry];
    return Asset(
        low(format) >> 8,
        high(format),
        size_in(memory[entry + 1]),
        memory[entry + 2],
        memory[entry + 3],
        start + memory[entry + 4] / 4,
        memory[entry + 5],
    );
}
