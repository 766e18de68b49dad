"""Measures the Python peers, and prints a `NAME NUMBER` line for each figure."""

import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from math import comb

import d20  # type: ignore[import-untyped]
from icepool import Die, d6  # type: ignore[import-untyped]

HITS, SP, BTM = 30, 14, 3
# Each location's faces on the d10, and what it multiplies damage by.
LOCATIONS = [(1, 2), (3, 1), (1, 1), (1, 1), (2, 1), (2, 1)]


def d20_seconds(text: str) -> float:
    """Allowing comments, as Avrae does, makes d20 pass its cache by."""
    timer = timeit.Timer(lambda: str(d20.roll(text, allow_comments=True)))
    return statistics.median(timer.repeat(repeat=15, number=200)) / 200


def hit(factor: int, state: tuple[int, int], damage: int) -> tuple[int, int]:
    sp, points = state
    if damage <= sp:
        return state
    return max(sp - 1, 0), points + max((damage - sp) * factor - BTM, 1)


def chain(factor: int) -> list[Die[int]]:
    """The points on one location after 0 to HITS hits."""
    state, damage = Die([(SP, 0)]), 3 @ d6
    points = [Die([0])]
    for _ in range(HITS):
        state = state.map(partial(hit, factor), damage, star=False)
        points.append(state.marginals[1])
    return points


def burst() -> Die[int]:
    """One chain for each kind of location, joined by binomial weights."""
    chains = {factor: chain(factor) for factor in (1, 2)}
    (seen, first), *rest = LOCATIONS
    joined = chains[first]
    for faces, factor in rest:
        counts = [HITS] if seen + faces == 10 else range(HITS + 1)
        joined = [
            Die(
                [joined[n - k] + chains[factor][k] for k in range(n + 1)],
                times=[comb(n, k) * faces**k * seen ** (n - k) for k in range(n + 1)],
            )
            for n in counts
        ]
        seen += faces
    return joined[-1]


def import_kibibytes() -> int:
    """The resident memory of a fresh interpreter that has imported a bot's libraries."""
    script = "import d20, disnake; print(open('/proc/self/status').read())"
    status = subprocess.check_output([sys.executable, "-c", script], text=True)
    return int(status.split("VmRSS:")[1].split()[0])


def main() -> None:
    match sys.argv[1:]:
        case ["roll", text]:
            print("d20", d20_seconds(text))
        case ["burst"]:
            start = time.perf_counter()
            points = burst()
            print("seconds", time.perf_counter() - start)
            print("mean", float(points.mean()))
        case ["memory"]:
            print("KiB", import_kibibytes())
        case _:
            sys.exit("usage: peers.py roll EXPRESSION | burst | memory")


if __name__ == "__main__":
    main()
