#!/usr/bin/env python3
"""Counts the photographs that the release build reads rightly.

Beside each NAME.jpg lies NAME.dat: two lines of any text, and then its digits, with 0 for a blank.
"""
import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2] / "target/release/sudoku-tui"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photographs", type=Path, nargs="+")
    counts: Counter[str] = Counter()
    for photograph in parser.parse_args().photographs:
        rows = photograph.with_suffix(".dat").read_text().splitlines()[2:]
        digits = "".join("".join(rows).split()).replace("0", ".")
        output = subprocess.run([PROGRAM, "convert", "--json", photograph], capture_output=True)
        record = json.loads(output.stdout.splitlines()[0])
        if record["status"] == "unreadable":
            counts["refused"] += 1
        elif record["puzzle"] == digits and set(record["entries"]) == {"."}:
            counts["right"] += 1
            counts["doubtful cells in the right ones"] += len(record["doubtful"])
        else:
            cells = enumerate(zip(record["puzzle"], record["entries"], digits))
            wrong = {cell for cell, (given, entry, digit) in cells if (given, entry) != (digit, ".")}
            doubted = {9 * row + column - 10 for row, column in record["doubtful"]}
            counts["wrong, and doubted" if wrong <= doubted else "wrong in silence"] += 1
    print(dict(counts))


if __name__ == "__main__":
    main()
