#!/usr/bin/env python3
"""Synthesise Gavestan's sound effects as mono 16-bit WAV files.

Usage: generate.py [FOLDER]    (by default, the folder that holds this script)
"""

import argparse
import random
import struct
import wave
from collections.abc import Callable
from itertools import accumulate
from math import cos, exp, pi, sin, sqrt, tan, tau
from pathlib import Path

RATE = 22050
TAIL = [0.0] * (RATE * 3 // 10)  # QSoundEffect in Qt 6.4 drops the last 180 ms of a file
PEAK_LIMIT_DB = -9.5  # leaves headroom for effects that overlap
CARD_DB, EVENT_DB = -29.0, -22.0  # RMS of the loudest 100 ms; cards are heard most, so they are quieter

Signal = list[float]
Curve = Callable[[float], float]  # a value that changes with the time in seconds

rng = random.Random()


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def curve(*points: tuple[float, float]) -> Curve:
    """Ease through (time, value) points, then hold the last value."""
    def value(t: float) -> float:
        for (start, old), (end, new) in zip(points, points[1:]):
            if t < end:
                return old + (new - old) * (1 - cos(pi * (t - start) / (end - start))) / 2
        return points[-1][1]
    return value


def shape(signal: Signal, envelope: Curve) -> Signal:
    return [x * envelope(i / RATE) for i, x in enumerate(signal)]


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    end = (len(signal) - 1) / RATE
    return shape(signal, curve((0, 0), (rise, 1), (end - fall, 1), (end, 0)))


def strike(signal: Signal, decay: float, rise: float = 0.003) -> Signal:
    return fade(shape(signal, lambda t: exp(-t / decay)), rise, len(signal) / RATE / 4)


def peak_of(signal: Signal) -> float:
    return max(abs(x) for x in signal)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sum (start, peak, signal) parts."""
    out = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        gain = peak / peak_of(signal)
        for i, x in enumerate(signal, round(start * RATE)):
            out[i] += gain * x
    return out


def band_pass(signal: Signal, centre: Curve, q: float) -> Signal:
    """A state-variable filter, because it stays stable while its centre moves."""
    out = []
    band_state = low_state = 0.0
    for i, x in enumerate(signal):
        g = tan(pi * centre(i / RATE) / RATE)
        band = (band_state + g * (x - low_state)) / (1 + g * (g + 1 / q))
        band_state = 2 * band - band_state
        low_state += 2 * g * band
        out.append(band / q)
    return out


def noise(seconds: float, centre: Curve, q: float) -> Signal:
    """Filtered twice, since one pass leaves a harsh top."""
    white = [2 * rng.random() - 1 for _ in times(seconds)]
    return band_pass(band_pass(white, centre, q), centre, q)


def phases(seconds: float, pitch: Curve) -> list[float]:
    return list(accumulate(tau * pitch(t) / RATE for t in times(seconds)))


def tone(seconds: float, pitch: Curve) -> Signal:
    return [sin(phase) for phase in phases(seconds, pitch)]


def tap(hertz: float, decay: float) -> Signal:
    return strike(noise(5 * decay, lambda t: hertz, 0.9), decay, 0.0015)


def ring(seconds: float, partials: list[tuple[float, float, float]]) -> Signal:
    """A struck object, from its (hertz, level, decay) partials."""
    audible = [partial for partial in partials if partial[0] < 0.4 * RATE]
    body = [sum(level * exp(-t / decay) * sin(tau * hertz * t) for hertz, level, decay in audible)
            for t in times(seconds)]
    return fade(body, 0.004, seconds / 3)


def pluck(hertz: float, seconds: float) -> Signal:
    return ring(seconds, [(n * hertz, n ** -1.3, seconds / 3 / n ** 0.7) for n in range(1, 7)])


def santur(hertz: float, seconds: float) -> Signal:
    """Four stiff strings to a note, never quite in tune: their beating is the instrument's shimmer."""
    return ring(seconds, [(n * hertz * detune * sqrt(1 + 0.0002 * n * n),
                           sin(pi * n / 9) / n ** 1.9, seconds / 2.6 / sqrt(n))
                          for detune in (0.9988, 0.9998, 1.0003, 1.0013) for n in range(1, 9)])


def moo(seconds: float, hertz: float, size: float, growl: float) -> Signal:
    """Harmonics weighted by formants that open from a hummed "m" and round off to "oo"."""
    contour = curve((0, 0.8), (0.3, 1.06), (0.6, 1), (1, 0.76))
    opening = curve((0, 0), (0.16, 0.03), (0.36, 1), (0.65, 0.75), (1, 0.25))
    volume = curve((0, 0), (0.07, 0.4), (0.18, 0.5), (0.36, 1), (0.7, 0.85), (1, 0))

    def pitch(t: float) -> float:
        return hertz * contour(t / seconds) * (1 + 0.009 * sin(tau * 5.5 * t) + 0.004 * sin(tau * 23 * t))

    out = []
    for t, phase in zip(times(seconds), phases(seconds, pitch)):
        mouth, fundamental = opening(t / seconds), pitch(t)
        formants = [((250 + 290 * mouth) / size, 90, 1.0),
                    ((700 + 280 * mouth) / size, 110, 0.06 + 0.9 * mouth),
                    (2400 / size, 180, 0.01 + 0.12 * mouth)]
        levels = [sum(gain / (1 + ((n * fundamental - centre) / width) ** 2)
                      for centre, width, gain in formants) / sqrt(n) for n in range(1, 31)]
        voice = sum(level * sin(n * phase + 0.2 * n * n) for n, level in enumerate(levels, 1))
        # Weakening every other cycle is what makes a voice gruff.
        roughness = 1 + growl * mouth * sin(phase / 2)
        out.append(voice / sqrt(sum(x * x for x in levels)) * roughness * volume(t / seconds))
    return out


def deal() -> Signal:
    return fade(noise(0.1, curve((0, 1300), (0.1, 2600)), 0.8), 0.025, 0.07)


def turn_up() -> Signal:
    lift = fade(noise(0.09, curve((0, 900), (0.09, 2800)), 1.1), 0.06, 0.025)
    return mix((0, 0.45, lift), (0.075, 1, tap(1500, 0.012)), (0.08, 0.6, tap(450, 0.018)))


def shuffle() -> Signal:
    riffle = [(0.4 * (i / 22) ** 0.8 + 0.004 * rng.random(), 0.4 + 0.6 * sin(pi * i / 22),
               tap(1500 + 40 * i + 500 * rng.random(), 0.006)) for i in range(22)]
    return mix(*riffle, (0.36, 0.3, deal()), (0.43, 0.7, tap(600, 0.014)))


def steal() -> Signal:
    steps = [(0.0, 0.7, 329.6), (0.15, 0.8, 392.0), (0.3, 0.8, 466.2), (0.41, 1.0, 493.9)]
    return mix(*[(start, peak, pluck(hertz, 0.16)) for start, peak, hertz in steps])


def lasso() -> Signal:
    whirls = [(0.1 * i, 0.5 + 0.15 * i, fade(noise(0.13, curve((0, 500), (0.07, top), (0.13, 700)), 3),
                                             0.06, 0.06)) for i, top in enumerate((950, 1200, 1500))]
    tighten = strike(tone(0.13, curve((0, 330), (0.07, 620))), 0.05)
    return mix(*whirls, (0.315, 0.7, tap(1800, 0.008)), (0.32, 0.8, tighten))


def cow() -> Signal:
    return moo(0.8, 165, size=1.0, growl=0.1)


def bull() -> Signal:
    return moo(0.9, 98, size=1.18, growl=0.6)


def golden_cow() -> Signal:
    sparkle = [(0.46 + 0.07 * i, 0.3, ring(0.35, [(hertz, 1, 0.11), (2.76 * hertz, 0.15, 0.04)]))
               for i, hertz in enumerate((1568.0, 2093.0, 2637.0, 3136.0))]
    return mix((0, 1, moo(0.68, 262, size=0.85, growl=0.0)), *sparkle)


def fuse() -> Signal:
    fizz = shape(noise(0.6, curve((0, 2800), (0.6, 4200)), 1.3), lambda t: 1 + 0.25 * sin(tau * 17 * t))
    sparks = [(0.02 + 0.024 * i + 0.02 * rng.random(), 0.4 + 0.6 * rng.random(),
               tap(1500 + 2500 * rng.random(), 0.003)) for i in range(22)]
    return mix((0, 0.8, fade(fizz, 0.05, 0.1)), *sparks)


def bomb() -> Signal:
    """Kept mostly above 200 Hz, where laptop speakers still work."""
    puff = strike(noise(0.5, curve((0, 1100), (0.3, 380)), 0.9), 0.15, 0.018)
    cork = strike(tone(0.26, curve((0, 480), (0.14, 210))), 0.08, 0.008)
    return mix((0, 1, puff), (0, 0.6, cork))


def defuser() -> Signal:
    drop = strike(tone(0.13, curve((0, 600), (0.08, 1500))), 0.04)
    hiss = strike(noise(0.36, curve((0, 4500), (0.36, 3000)), 1.2), 0.16, 0.05)
    return mix((0, 1, drop), (0.1, 0.35, hiss))


def new_day() -> Signal:
    breeze = fade(noise(0.5, curve((0, 900), (0.5, 1800)), 1.0), 0.2, 0.25)
    return mix((0, 0.25, breeze), (0.05, 0.7, santur(587.3, 0.4)), (0.17, 0.8, santur(880.0, 0.45)))


def thunder() -> Signal:
    crack = strike(noise(0.2, curve((0, 2400), (0.2, 900)), 0.8), 0.05)
    roll = shape(noise(0.7, curve((0, 420), (0.7, 220)), 0.9), lambda t: 1 + 0.4 * sin(tau * 9 * t))
    return mix((0, 0.7, crack), (0.06, 1, fade(roll, 0.05, 0.4)))


def your_turn() -> Signal:
    return mix((0, 0.8, santur(392.0, 0.55)), (0.16, 1, santur(523.3, 0.65)))


def win() -> Signal:
    """Mahur on C: a leap from G to the tonic, a run up, and a tremolo that settles on the octave."""
    run = (392.0, 523.3, 587.3, 659.3, 698.5, 784.0, 880.0, 987.8)
    rise = [(0.085 * i, 0.6 + 0.03 * i, santur(hertz, 0.45)) for i, hertz in enumerate(run)]
    tremolo = [(0.68 + 0.065 * i, 0.7 - 0.1 * i, santur(1046.5, 0.25)) for i in range(3)]
    close = [(0.9 + 0.012 * i, 0.55, santur(hertz, 0.82))
             for i, hertz in enumerate((261.6, 523.3, 784.0, 1046.5))]
    return mix(*rise, *tremolo, *close)


# The ear is keenest where the fuse fizzes, so that one is set lower.
EFFECTS: list[tuple[Callable[[], Signal], float]] = [
    (deal, CARD_DB - 2), (turn_up, CARD_DB), (shuffle, CARD_DB), (steal, EVENT_DB), (lasso, EVENT_DB),
    (cow, EVENT_DB), (bull, EVENT_DB), (golden_cow, EVENT_DB), (fuse, EVENT_DB - 5), (bomb, EVENT_DB),
    (defuser, EVENT_DB), (your_turn, EVENT_DB), (win, EVENT_DB + 1),
    (new_day, EVENT_DB - 3), (thunder, EVENT_DB),
]


def master(signal: Signal, loudness_db: float) -> Signal:
    """Fade the ends, remove DC and set the level."""
    signal = fade(signal, 0.002, 0.008)
    # Subtracting an arch, not a constant, keeps both ends at zero.
    arch = [sin(pi * i / (len(signal) - 1)) for i in range(len(signal))]
    offset = sum(signal) / sum(arch)
    signal = [x - offset * a for x, a in zip(signal, arch)]
    energy = list(accumulate((x * x for x in signal), initial=0.0))
    window = min(RATE // 10, len(signal))
    loudest = sqrt(max(end - start for start, end in zip(energy, energy[window:])) / window)
    gain = min(10 ** (loudness_db / 20) / loudest, 10 ** (PEAK_LIMIT_DB / 20) / peak_of(signal))
    return [gain * x for x in signal]


def write(path: Path, signal: Signal) -> None:
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # Native byte order: the wave module converts it.
        file.writeframes(struct.pack(f"={len(signal)}h", *(round(32767 * x) for x in signal)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise Gavestan's sound effects.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent,
                        help="where to write the WAV files (default: beside this script)")
    folder: Path = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for effect, loudness_db in EFFECTS:
            name = effect.__name__.replace("_", "-")
            rng.seed(name)  # so that editing one effect leaves the others' files unchanged
            write(folder / f"{name}.wav", master(effect(), loudness_db) + TAIL)
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
