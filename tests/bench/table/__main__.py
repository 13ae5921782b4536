"""Prints the table of docs/performance.md. The exit status is 1 unless every row was measured and reached."""

import argparse
import sys

import editing
import grids
import growth
import preview
import window
from rows import Row, Unmeasured

HEADINGS = ["Row", "Work", "Chicane", "Against", "Which takes", "Ratio", "Target", "Reached"]


def cells_of(row: Row) -> list[str]:
    print(row.name, file=sys.stderr)
    try:
        found = row.measure()
    except Unmeasured as cause:
        return [f"`{row.name}`", row.work, "", row.against, "", "", "", f"not measured: {cause}"]
    return [
        f"`{row.name}`",
        row.work,
        ", ".join(one.ours for one in found),
        row.against,
        ", ".join(one.theirs for one in found if one.theirs),
        ", ".join(one.ratio for one in found if one.ratio),
        ", ".join(dict.fromkeys(one.target for one in found)),
        "yes" if all(one.reached for one in found) else "NO",
    ]


def as_markdown(lines: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(HEADINGS, *lines)]
    rule = ["-" * width for width in widths]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in [HEADINGS, rule, *lines])


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="runs only the rows whose names begin so")
    parser.add_argument("--list", action="store_true", help="names the rows, and runs none")
    arguments = parser.parse_args()

    rows = preview.ROWS + grids.ROWS + editing.ROWS + window.ROWS + growth.ROWS
    for name in arguments.names:
        if not any(row.name.startswith(name) for row in rows):
            parser.error(f"no row's name begins with {name!r}; --list names them")
    rows = [row for row in rows if row.name.startswith(tuple(arguments.names) or "")]
    if arguments.list:
        print("\n".join(f"{row.name:24}{row.work}" for row in rows))
        return 0

    lines = [cells_of(row) for row in rows]
    print(as_markdown(lines))
    return 0 if all(line[-1] == "yes" for line in lines) else 1


sys.exit(main())
