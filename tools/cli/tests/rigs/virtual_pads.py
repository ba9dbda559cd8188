"""Virtual evdev gamepads that gilrs's real Linux back end sees, with no /dev/uinput.

Run as `umockdev-wrapper /usr/bin/python3 virtual_pads.py`. It prints the folder to give other
programs as UMOCKDEV_DIR, then answers each line of input with `ok`:

    plug NUMBER UNIT BUS,VENDOR,PRODUCT,VERSION KEY,KEY,... AXIS:MIN:MAX,...
    send NUMBER KIND CODE VALUE
    unplug NUMBER

NUMBER names /dev/input/eventNUMBER, and must be new for every plug.
"""

import os
import struct
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import gi  # type: ignore[import-not-found]

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # type: ignore[import-not-found]


def numbers(text: str, separator: str = ",") -> list[int]:
    return [int(word) for word in text.split(separator)]


def bits(codes: Iterable[int], size: int) -> bytes:
    return sum(1 << code for code in codes).to_bytes(size, "little")


def ioctl_replies(ids: str, keys: str, axes: str) -> list[tuple[str, bytes]]:
    """umockdev matches whole request numbers, so each length is gilrs's own."""
    ranges = [numbers(axis, ":") for axis in axes.split(",")]
    replies = [
        ("EVIOCGID", struct.pack("4H", *numbers(ids))),
        ("EVIOCGNAME(0)", b"Virtual pad".ljust(128, b"\0")),
        ("EVIOCGBIT(1)", bits(numbers(keys), 96)),
        ("EVIOCGBIT(3)", bits((axis for axis, _, _ in ranges), 8)),
        ("EVIOCGBIT(21)", bits([], 16)),
        ("EVIOCGKEY(0)", bits([], 96)),
    ]
    for axis, low, high in ranges:
        info = struct.pack("6i", (low + high) // 2, low, high, 0, 0, 0)
        replies.append((f"EVIOCGABS({axis})", info))
    return replies


def node(number: str) -> str:
    return f"/dev/input/event{number}"


def device(number: str) -> str:
    return f"/devices/virtual/input/input{number}/event{number}"


class Pads:
    def __init__(self) -> None:
        self.bed = UMockdev.Testbed.new()
        self.root = Path(self.bed.get_root_dir())
        # umockdev overflows a table when ALSA's search for cards fails to open each of these.
        (self.root / "dev/snd").mkdir(parents=True)
        for card in range(32):
            for name in ("snd/controlC", "aloadC"):
                (self.root / f"dev/{name}{card}").touch()

    def plug(self, number: str, unit: str, ids: str, keys: str, axes: str) -> None:
        script = self.root / f"pad{number}.ioctl"
        replies = ioctl_replies(ids, keys, axes)
        lines = (f"{name} 0 {data.hex().upper()}\n" for name, data in replies)
        script.write_text("".join(lines))
        # This sends "add" before the ioctls answer, so it is no joystick yet.
        self.bed.add_from_string(
            f"P: {device(number)}\nN: input/event{number}\n"
            f"E: DEVNAME={node(number)}\nE: SUBSYSTEM=input\nE: ID_INPUT=1\n"
            f"A: dev=13:{64 + int(number)}\nA: device/phys={unit}\n"
        )
        self.bed.load_ioctl(node(number), str(script))
        self.bed.set_property("/sys" + device(number), "ID_INPUT_JOYSTICK", "1")
        self.bed.uevent("/sys" + device(number), "add")

    def send(self, number: str, kind: str, code: str, value: str) -> None:
        now = divmod(time.time_ns() // 1000, 10**6)
        event = struct.pack("llHHi", *now, int(kind), int(code), int(value))
        report = struct.pack("llHHi", *now, 0, 0, 0)
        os.write(self.bed.get_dev_fd(node(number)), event + report)

    def unplug(self, number: str) -> None:
        self.bed.uevent("/sys" + device(number), "remove")
        self.bed.remove_device("/sys" + device(number))


def main() -> None:
    pads = Pads()
    print(pads.root, flush=True)
    for line in sys.stdin:
        command, *arguments = line.split()
        getattr(pads, command)(*arguments)
        print("ok", flush=True)


if __name__ == "__main__":
    main()
