"""Files to read, each of any size, and the same for the same size."""

import json
import math
import random
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from programs import CHICANE, SCRATCH, outside_file, run

Maker = Callable[[int], Path]
Point = tuple[float, float, float]

METRES_PER_DEGREE = 111_000


def written(name: str, text: str) -> Path:
    path = SCRATCH / name
    path.write_text(text)
    return path


def generated(kind: str, option: str, extension: str = "chicane") -> Maker:
    @cache
    def make(size: int) -> Path:
        path = SCRATCH / f"{kind}-{size}.{extension}"
        run(CHICANE, "generate", kind, option, size, "--seed", 7, "-o", path)
        return path

    return make


town = generated("town", "--count")
sage_map = generated("town", "--count", "map")
highway = generated("highway", "--length")
circuit = generated("circuit", "--length")


@cache
def bend_list(metres: int) -> Path:
    dice = random.Random(1)
    turns = [dice.uniform(10, 70) for _ in range(metres // 200)]
    rows = (
        f"{200 * i + half + 20},{200 * i + half + 90},{sign * turn:.1f}\n"
        for i, turn in enumerate(turns)
        for half, sign in ((0, 1), (100, -1))
    )
    return written(f"bends-{metres}.csv", "start,end,turn\n" + "".join(rows))


@cache
def roads_ini(types: int) -> Path:
    block = "Road Type{0}\n  Texture = Road{0}.tga\n  RoadWidth = 32\n  RoadWidthInTexture = 1\nEnd\n"
    return written(f"roads-{types}.ini", "".join(map(block.format, range(types))))


@cache
def recording(metres: int) -> list[Point]:
    """A hilly drive that winds northwards, with a point every 10 m and half a metre of noise."""
    dice = random.Random(1)
    x = y = heading = curvature = 0.0
    points = []
    for along in range(0, metres, 10):
        curvature = 0.9 * curvature + dice.gauss(0, 0.002) - heading * 0.0003
        heading += 10 * curvature
        x, y = x + 10 * math.sin(heading), y + 10 * math.cos(heading)
        height = 30 * math.sin(along / 700)
        points.append((x + dice.uniform(-0.5, 0.5), y + dice.uniform(-0.5, 0.5), height + dice.uniform(-0.5, 0.5)))
    return points


def on_earth(metres: int) -> list[Point]:
    return [(x / METRES_PER_DEGREE, y / METRES_PER_DEGREE, round(z, 1)) for x, y, z in recording(metres)]


def gpx(metres: int) -> Path:
    points = "".join(f'<trkpt lat="{lat:f}" lon="{lon:f}"><ele>{z}</ele></trkpt>\n' for lon, lat, z in on_earth(metres))
    return written(f"drive-{metres}.gpx", f'<gpx version="1.1"><trk><trkseg>\n{points}</trkseg></trk></gpx>')


def geojson(metres: int) -> Path:
    return written(f"drive-{metres}.geojson", json.dumps({"type": "LineString", "coordinates": on_earth(metres)}))


def centre_line(metres: int) -> Path:
    rows = "".join(f"{x:.2f},{y:.2f},{z:.2f}\n" for x, y, z in recording(metres))
    return written(f"drive-{metres}.csv", f"x,y,z\n{rows}")


def svg(metres: int) -> Path:
    points = " ".join(f"{x:.2f},{-y:.2f}" for x, y, _ in recording(metres))
    line = f'<polyline fill="none" stroke="black" points="{points}"/>'
    return written(f"drive-{metres}.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{line}</svg>')


def andorra(extension: str) -> Maker:
    """So many copies of the corpus's Andorra, side by side."""

    def moved(line: str, copy: int) -> str:
        line = re.sub(r"(^[nw]|(?<=[N,])n)(\d+)", lambda id: f"{id[1]}{int(id[2]) + copy * 10**11}", line)
        return re.sub(r" x([\d.]+)", lambda east: f" x{float(east[1]) + copy / 2:.7f}", line)

    @cache
    def make(copies: int) -> Path:
        source = outside_file("CHICANE_CORPUS", "../shared/corpus", "routes/andorra.osm.pbf")
        lines = run("osmium", "cat", source, "-t", "node", "-t", "way", "-f", "opl").output.read_text().splitlines(True)
        tiled = written("andorra.opl", "".join(moved(line, copy) for copy in range(copies) for line in lines))
        path = SCRATCH / f"andorra-{copies}.{extension}"
        run("osmium", "sort", "--overwrite", tiled, "-o", path)
        return path

    return make


osm = andorra("osm")
osm_pbf = andorra("osm.pbf")


def imported(source: Maker) -> Maker:
    @cache
    def make(size: int) -> Path:
        file = source(size)
        project = file.with_name(f"{file.name}.chicane")
        run(CHICANE, "convert", file, project)
        return project

    return make
