"""A desktop's screen saver service on the session bus.

Prints `ready`, then writes the name of whoever asks it to hold off to the file in its argument.
"""

import sys
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib  # type: ignore[import-not-found]

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}"><method name="Inhibit">
<arg type="s"/><arg type="s"/><arg type="u" direction="out"/>
</method></interface></node>"""


def inhibit(*call: Any) -> None:
    *_, (application, _reason), invocation = call
    Path(sys.argv[1]).write_text(application)
    invocation.return_value(GLib.Variant("(u)", (1,)))


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
    bus.register_object("/org/freedesktop/ScreenSaver", interface, inhibit)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
