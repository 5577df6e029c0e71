"""Measures the window's speed on Linux. Run it through tests/tools/benchmark.

The window has an Xvfb display of its own, with Openbox and a PulseAudio null sink, and no software OpenGL.
The book is timed from the press of its button until its figures are painted, as the median of five runs with
the files in the system's cache. Its games are random ones, which are longer than real ones.
A phone's tap is timed until the last of six has its next picture, over 500 moves. The flood holds 100
half-sent requests open, and repeats whole, oversized and overlong ones.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

STARTS = 11
BOOK_OPENINGS = 5
SIX_SEATS = ["--game", "unexploded-cow", "--seats", "human,hard,hard,hard,hard,hard", "--deal", "1405"]


@contextmanager
def running(command: list[str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def next_line(process: "subprocess.Popen[str]") -> str:
    line = process.stdout.readline() if process.stdout else ""
    if not line:
        sys.exit(f"{process.args!r} stopped early")
    return line.strip()


@contextmanager
def desktop(home: str) -> Iterator[None]:
    """A display, a window manager and a sound server that nothing else uses."""
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
        os.environ[name] = home
    # Without this, software OpenGL counts towards the memory of any Qt program.
    os.environ.update(QT_QPA_PLATFORM="xcb", QT_XCB_GL_INTEGRATION="none")
    with ExitStack() as stack:
        display = stack.enter_context(running(["Xvfb", "-displayfd", "1", "-screen", "0", "3900x2260x24"]))
        os.environ["DISPLAY"] = ":" + next_line(display)
        stack.enter_context(running(["openbox"]))
        stack.enter_context(running(["pulseaudio", "-n", "--exit-idle-time=-1",
                                     "-L", "module-native-protocol-unix", "-L", "module-null-sink"]))
        time.sleep(2)
        yield


def milliseconds_to_window(command: list[str]) -> float:
    """From starting the program until the window manager has made its window the active one."""
    # The time limit ends the wait for a program that dies before it has a window.
    with running(["timeout", "20", "xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]) as spy:
        next_line(spy)
        start = time.perf_counter()
        with running(command):
            while next_line(spy).endswith("0x0"):
                pass
            taken = time.perf_counter() - start
    time.sleep(0.5)
    return taken * 1000


def megabytes_mid_game(gavestan: str) -> tuple[float, float]:
    """Resident now, and at the peak, after 40 s of passing and playing at a six-seat table with sound."""
    with running([gavestan, "--pace", "fast", "--lang", "en", *SIX_SEATS]) as game:
        time.sleep(2)
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
        window = subprocess.check_output(search, text=True).split()[-1]
        for _ in range(14):
            # A card, "Play card", and then "Pass" or "Continue".
            for x, y in ((620, 590), (1100, 520), (1100, 640)):
                subprocess.run(["xdotool", "mousemove", "--window", window, str(x), str(y), "click", "1"],
                               check=True)
                time.sleep(1)
        lines = Path(f"/proc/{game.pid}/status").read_text().splitlines()
    status = dict(line.split(":", 1) for line in lines)
    return int(status["VmRSS"].split()[0]) * 1024 / 1e6, int(status["VmHWM"].split()[0]) * 1024 / 1e6


def report_start(gavestan: str, full_folder: str) -> None:
    kpat = shutil.which("kpat") or "/usr/games/kpat"
    commands = [[gavestan, "--lang", "fa"], [gavestan, "--lang", "fa", "--data-dir", full_folder], [kpat]]
    rounds = [[milliseconds_to_window(command) for command in commands] for _ in range(STARTS + 1)]
    warm = rounds[1:]  # the first round fills the caches
    ours, full, theirs = (statistics.median(times[which] for times in warm) for which in range(3))
    print(f"start to window: {ours:.0f} ms, KPat {theirs:.0f} ms, ratio {ours / theirs:.2f} (target 0.167)")
    print(f"start to window with 10,000 games: {full:.0f} ms (target: no slower)")


def report_book(book_program: str, folder: str) -> None:
    runs = [json.loads(subprocess.check_output([book_program, folder], stderr=subprocess.DEVNULL))
            for _ in range(BOOK_OPENINGS + 1)][1:]  # the first fills the folder
    figures = ("opening", "longestPause", "slowestTap", "counts", "puzzle")
    opening, pause, tap, counts, puzzle = (statistics.median(run[key] for run in runs) for key in figures)
    print(f"with 10,000 games: the home screen's counts come after {counts} ms, "
          f"and today's puzzle is on the table in {puzzle} ms (target 300)")
    print(f"the book with 10,000 games: opens in {opening} ms (target 1000), the window's longest pause "
          f"{pause} ms, slowest sort or filter {tap} ms")


def report_frames(frames_program: str, language: str, width: int, height: int, trouble: str) -> None:
    """The trouble is "flood", "slow-disk" or empty."""
    command = [frames_program, language, str(width), str(height), trouble]
    with running(command) as process, ExitStack() as stack:
        if trouble == "flood":
            stack.enter_context(running(["node", "tests/browser/flood.js", next_line(process)]))
        result = json.loads(next_line(process))
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
    frames = sorted(result["frames"])
    late = sum(frame > 16 for frame in frames)
    firsts = ", ".join(f"{frame:.1f}" for frame in result["firstFrames"])
    print(f"four games at {width}x{height}, {language} {trouble}: "
          f"{late} of {len(frames)} frames over 16 ms "
          f"({100 * late / len(frames):.2f}%), median {statistics.median(frames):.1f} ms, 99th percentile "
          f"{frames[len(frames) * 99 // 100]:.1f} ms, slowest {frames[-1]:.1f} ms, "
          f"a table's first {firsts} ms")
    print(f"  peak memory {peak:.0f} MB; "
          f"waiting 5 s: {result['idlePaints']} repaints, {result['idleTimers']} timers")


def main() -> None:
    programs = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as home, desktop(home):
        full_folder = str(Path(home, "full"))
        report_book(str(programs / "gavestan-book-speed"), full_folder)
        report_start(str(programs / "gavestan"), full_folder)
        resident, peak = megabytes_mid_game(str(programs / "gavestan"))
        print(f"resident mid-game: {resident:.0f} MB, peak {peak:.0f} MB (target 60)")
        for screen in (("en", 1920, 1080, ""), ("fa", 1920, 1080, "slow-disk"), ("fa", 3840, 2160, ""),
                       ("en", 1920, 1080, "flood")):
            report_frames(str(programs / "gavestan-frames"), *screen)
        sys.stdout.flush()
        subprocess.run(["sh", "tests/browser/run", str(programs / "gavestan"), "benchmark.js"], check=True)


if __name__ == "__main__":
    main()
