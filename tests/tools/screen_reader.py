"""Plays Gavestan as a screen reader's user would. Run it through tests/tools/screen-reader."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from typing import Any

import pyatspi  # type: ignore
from gi.repository import GLib  # type: ignore

LONGEST_GAME = 300  # seconds
ISOLATES = "\u2068\u2069"  # the marks around a name, which keep its direction


def everything(thing: Any) -> Iterator[Any]:
    yield thing
    for child in thing:
        if child is not None:
            yield from everything(child)


def let_events_in() -> None:
    time.sleep(0.05)
    while GLib.MainContext.default().iteration(False):
        pass


class Reader:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.deadline = time.monotonic() + LONGEST_GAME
        self.presses = 0
        self.app: Any = None
        while self.app is None:
            self.wait()
            apps = pyatspi.Registry.getDesktop(0)
            self.app = next((app for app in apps if app and app.get_process_id() == process.pid), None)

    def wait(self) -> None:
        if time.monotonic() > self.deadline:
            sys.exit("The game did not come to an end.")
        let_events_in()

    def usable(self, role: str) -> dict[str, Any]:
        """By name. Cards come and go while they are being listed, and then it tries again."""
        while True:
            self.wait()
            try:
                return {thing.name.strip(ISOLATES): thing for thing in everything(self.app)
                        if thing.getRoleName() == role and thing.getState().contains(pyatspi.STATE_ENABLED)}
            except GLib.Error:
                continue

    def press(self, role: str, *names: str) -> bool:
        """The first of these that is there."""
        usable = self.usable(role)
        name = next((name for name in names if name in usable), None)
        if name is not None:
            usable[name].queryAction().doAction(0)
            self.presses += 1
        return name is not None

    def must_press(self, role: str, name: str) -> None:
        while not self.press(role, name):
            pass

    def take_turn(self) -> None:
        if self.press("push button", "Show my cards", "Continue", "Steal", "Lasso it"):
            return
        boxes = self.usable("check box")
        cards = sorted(name for name in boxes if name != "then pass")
        if cards and "then pass" in boxes:
            for name in (cards[-1], "then pass"):
                self.must_press("check box", name)
            self.must_press("push button", "Play card and pass")


def play(program: str, game: str, heard: list[str]) -> None:
    heard.clear()
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "--lang", "en", "--pace", "instant", "--data-dir", folder]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                reader = Reader(process)
                reader.must_press("push button", "Play")
                reader.must_press("radio button", game)
                for name in ("Kakoli", "Someone new", "Sit down", "Play", "Just play"):  # for two people
                    reader.must_press("push button", name)
                while not (results := reader.usable("dialog")):
                    reader.take_turn()
            finally:
                process.terminate()
    outcome = next(iter(results))
    if not any(outcome in words for words in heard):
        sys.exit(f"{game}: the result was not announced.")
    print(f"{game}: {outcome} ({reader.presses} presses, {len(heard)} announcements)")


def main() -> None:
    os.environ.update(QT_QPA_PLATFORM="xcb", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    heard: list[str] = []

    def hear(event: Any) -> None:
        try:
            if event.type.startswith("object:announcement"):
                heard.append(event.any_data)
            elif event.detail1 and event.source.getRoleName() == "notification":
                heard.append(event.source.name)
        except GLib.Error:  # it has gone since
            pass

    pyatspi.Registry.registerEventListener(hear, "object:state-changed:showing", "object:announcement")
    for game in ("Bandida", "Unexploded Cow"):
        play(sys.argv[1], game, heard)


if __name__ == "__main__":
    main()
