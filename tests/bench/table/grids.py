"""Opening a grid of roads, against SUMO's netconvert."""

import json
import random
import re
import string
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from xml.etree import ElementTree

from programs import BENCH, CHICANE, SCRATCH, figures, quickest, run
from rows import Comparison, Row, Unmeasured, faster, fraction


@dataclass(frozen=True)
class Grid:
    """The same grid in both programs, and what SUMO took to rebuild it."""

    project: Path
    seconds: float
    mebibytes: float
    node_shapes_ms: float


def road_count(side: int) -> int:
    return 2 * side * (side - 1)


def project_from(nodes: Path, edges: Path) -> str:
    """SUMO's own nodes, and a road of two 3.2 m lanes for each pair of its opposite edges."""
    dice = random.Random(1)
    ids: dict[str, str] = defaultdict(lambda: "".join(dice.choices(string.ascii_lowercase + string.digits, k=10)))
    street = {"id": "t", "name": "Street", "texture": "builtin:roads/two-lane.webp", "width": 6.4}
    return json.dumps(
        {
            "format": "chicane",
            "version": 1,
            "roadTypes": [{**street, "lanes": ["backward", "forward"]}],
            "nodes": [
                {"id": ids[node["id"]], "x": float(node["x"]), "y": float(node["y"])}
                for node in (element.attrib for element in ElementTree.parse(nodes).iter("node"))
            ],
            "roads": [
                {"id": ids[edge["id"]], "from": ids[edge["from"]], "to": ids[edge["to"]], "type": "t"}
                for edge in (element.attrib for element in ElementTree.parse(edges).iter("edge"))
                if edge["from"] < edge["to"]
            ],
        }
    )


@cache
def grid_of(side: int) -> Grid:
    net, project = SCRATCH / "grid.net.xml", SCRATCH / f"grid-{side}.chicane"
    run("netgenerate", "--grid", "--grid.number", side, "--grid.length", 100, "-o", net, "-p", SCRATCH / "grid")
    project.write_text(project_from(SCRATCH / "grid.nod.xml", SCRATCH / "grid.edg.xml"))
    run(CHICANE, "convert", project, project)

    rebuilt = SCRATCH / "rebuilt.net.xml"
    unvalidated = ("--xml-validation", "never", "--xml-validation.net", "never")
    cost = run("netconvert", "-v", *unvalidated, "-s", net, "-o", rebuilt)
    net.unlink()
    rebuilt.unlink()
    shapes = re.search(r"Computing node shapes \.\.\. done \((\d+)ms\)", cost.output.read_text())
    if not shapes:
        raise Unmeasured("netconvert did not say how long its node shapes took")
    return Grid(project, cost.seconds, cost.mebibytes, float(shapes[1]))


def expect_every_crossing(side: int, built: float) -> None:
    if built != side * side - 4:
        raise Unmeasured(f"{built} crossings were built, of {side * side - 4}")


def opening(side: int, with_memory: bool) -> list[Comparison]:
    grid = grid_of(side)
    cost = quickest(CHICANE, "info", grid.project, "--json", "--pieces")
    expect_every_crossing(side, len(json.loads(cost.output.read_text())["crossings"]))
    memory = [fraction(cost.mebibytes, grid.mebibytes, "MiB", 8)] if with_memory else []
    return [faster(cost.seconds, grid.seconds, "s", 40), *memory]


def crossings(side: int) -> list[Comparison]:
    grid = grid_of(side)
    built = figures(BENCH, "crossings", grid.project)
    expect_every_crossing(side, built["crossings"])
    return [faster(built["ms"], grid.node_shapes_ms, "ms", 20)]


SMALL, LARGE = 71, 224
ROWS = [
    row
    for size, side in (("small", SMALL), ("large", LARGE))
    for row in (
        Row(
            f"grid-{size}-open",
            f"Opening {road_count(side):,} roads, with crossings",
            "netconvert, with lanes and right of way",
            partial(opening, side, side == LARGE),
        ),
        Row(f"grid-{size}-crossings", "Their crossings alone", "netconvert's node shapes", partial(crossings, side)),
    )
]
