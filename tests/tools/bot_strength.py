"""Prints the tables of docs/measurements.md. Run it through tests/tools/bots."""

import json
import subprocess
import sys

GAMES = {"bandida": 4000, "unexploded-cow": 1000}
TITLES = {"bandida": "Bandida", "unexploded-cow": "Unexploded Cow"}
MOST_SEATS = {"bandida": 4, "unexploded-cow": 6}
EVERY_SIZE = [(game, seats) for game, most in MOST_SEATS.items() for seats in range(2, most + 1)]
SOME_SIZES = [(game, seats) for game, seats in EVERY_SIZE if game == "bandida" or seats % 2 == 0]
TWO_AND_FOUR = [(game, seats) for game, seats in EVERY_SIZE if seats in (2, 4)]


def wins(game: str, rules: str, one: str, rest: str, seats: int) -> str:
    chairs = ",".join([one] + [rest] * (seats - 1))
    command = ["arena", "--json", "--game", game, "--rules", rules, "--seats", chairs]
    command += ["--games", str(GAMES[game])]
    result = json.loads(subprocess.check_output([sys.argv[1], *command]))
    return f"{100 * result['wins'][0]:.1f} ±{100 * result['ci95'][0]:.1f}"


def print_table(rules: str, tables: list[tuple[str, int]], matches: list[tuple[str, str]]) -> None:
    headings = [f"{rules.title()} rules", "seats", "fair share"]
    headings += [f"{one} v {rest}" for one, rest in matches]
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for game, seats in tables:
        cells = [wins(game, rules, one, rest, seats) for one, rest in matches]
        print(f"| {TITLES[game]} | {seats} | {100 / seats:.1f} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print_table("family", SOME_SIZES, [("expert", "greedy"), ("expert", "random"), ("easy", "greedy")])
    print_table("family", EVERY_SIZE, [("medium", "easy"), ("hard", "medium"), ("expert", "hard")])
    levels = ("easy", "medium", "hard", "expert")
    print_table("booklet", TWO_AND_FOUR, [(level, "greedy") for level in levels])


if __name__ == "__main__":
    main()
