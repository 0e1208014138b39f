"""Universal VTT: a map's size, walls, doors, lights and picture, as Dungeondraft and others export them."""

import binascii
import json
import re
from itertools import pairwise
from math import ceil, dist, isclose
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.importing.outcome import MapError
from limiar.importing.pictures import PictureFile, read_picture
from limiar.model.maps import MAX_LIGHT_FEET, MAX_LIGHTS, MAX_SIDE, MAX_WALLS, Door, Light, Map, Wall

_LONGEST_PATH = 1000
_DOOR_SLACK = 0.1  # squares by which a door may miss a whole number of them
_PIECE = 400_000  # of base64 at a time, so that other threads get their turn


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class _Point(_Part):
    x: float
    y: float


class _Size(_Part):
    x: Annotated[float, Field(gt=0.01)]
    y: Annotated[float, Field(gt=0.01)]


class _Resolution(_Part):
    map_origin: _Point = Field(default_factory=lambda: _Point(x=0, y=0))
    map_size: _Size
    pixels_per_grid: Annotated[float, Field(ge=1, le=10_000)]


class _Portal(_Part):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Light(_Part):
    position: _Point | None = None
    range: float | None = None


class _File(_Part):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    image: str | None = None


def read_uvtt(content: bytes, name: str) -> tuple[Map, PictureFile | None, float]:
    """The map, its picture if it holds one, and that picture's pixels a square. Raises MapError.

    It comes brightly lit, whatever the file's ambient light: that is a tint for the picture, and no rule.
    """
    file = _parsed(content)
    resolution = file.resolution
    # An exporter's 32.000002 is 32 squares, and a real part of a square is one more.
    columns, rows = (ceil(side - 0.001) for side in (resolution.map_size.x, resolution.map_size.y))
    if max(columns, rows) > MAX_SIDE:
        raise MapError("map_too_large")
    lines = (*(file.line_of_sight or ()), *(file.objects_line_of_sight or ()))
    walls = [wall for line in lines for ends in pairwise(line) if (wall := _wall(resolution, *ends))]
    doors = [_door(wall, p.closed) for p in file.portals or () if (wall := _wall(resolution, *p.bounds))]
    lights = [light for each in file.lights or () if (light := _light(resolution, each))]
    if max(len(walls), len(doors)) > MAX_WALLS:
        raise MapError("map_too_large")
    if len(lights) > MAX_LIGHTS:
        raise MapError("too_many_lights", str(len(lights)))
    try:
        found = Map(
            name=name,
            columns=columns,
            rows=rows,
            walls=tuple(walls),
            doors=tuple(doors),
            lights=tuple(lights),
        )
    except ValidationError as error:
        raise MapError("map_too_large") from error
    picture = _picture(file.image or "")
    return found, picture, _square(resolution, picture)


def _parsed(content: bytes) -> _File:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        ours = re.search(rb'"(resolution|line_of_sight|portals|image|format)"', content[:2000])
        raise MapError("map_cut" if ours else "not_a_map") from error
    if not isinstance(document, dict) or "resolution" not in document:
        raise MapError("not_a_map")
    for key in ("line_of_sight", "objects_line_of_sight", "portals", "lights"):
        if _count(document.get(key)) > 10 * MAX_WALLS:  # before the slow check of each point
            if key == "lights":
                raise MapError("too_many_lights", str(_count(document[key])))
            raise MapError("map_too_large")
    try:
        return _File.model_validate(document)
    except ValidationError as error:
        raise MapError("map_damaged", ".".join(map(str, error.errors()[0]["loc"]))) from error


def _count(items: object) -> int:
    return sum(len(item) if isinstance(item, list) else 1 for item in items) if isinstance(items, list) else 0


def _wall(resolution: _Resolution, start: _Point, end: _Point) -> Wall | None:
    """None for a mere point, and for what a cropped export keeps of the rest of the level."""
    origin, size = resolution.map_origin, resolution.map_size
    x1, x2 = (round(point.x - origin.x, 6) for point in (start, end))
    y1, y2 = (round(point.y - origin.y, 6) for point in (start, end))
    outside = max(x1, x2) < 0 or max(y1, y2) < 0 or min(x1, x2) > size.x or min(y1, y2) > size.y
    return None if outside or (x1, y1) == (x2, y2) else (x1, y1, x2, y2)


def _door(wall: Wall, closed: bool) -> Door:
    """Dungeondraft's windows and Arkenforge's open doors are both "not closed". Doors span whole squares."""
    width = dist(wall[:2], wall[2:])
    if closed or abs(width - max(1, round(width))) <= _DOOR_SLACK:
        return Door(wall, not closed)
    return Door(wall, kind="window")


def _light(resolution: _Resolution, light: _Light) -> Light | None:
    """None for one that lights nothing of this map. Its range is where it fades out, so half is bright."""
    if light.position is None or light.range is None:
        return None
    origin, size = resolution.map_origin, resolution.map_size
    x, y = round(light.position.x - origin.x, 6), round(light.position.y - origin.y, 6)
    feet = round(min(light.range * FEET_A_SQUARE, 2 * MAX_LIGHT_FEET), 2)
    away = dist((x, y), (min(max(x, 0), size.x), min(max(y, 0), size.y)))
    return Light(x, y, feet / 2) if away * FEET_A_SQUARE < feet else None


def _picture(image: str) -> PictureFile | None:
    if image.startswith("data:"):
        image = image.partition(",")[2]
    # Some converters write a path instead. It is not followed: a file reads nothing but itself.
    if not image.strip() or (len(image) < _LONGEST_PATH and "." in image):
        return None
    try:
        text = "".join(image.split())
        pieces = [binascii.a2b_base64(text[at : at + _PIECE]) for at in range(0, len(text), _PIECE)]
        return read_picture(b"".join(pieces))
    except ValueError as error:
        raise MapError("picture_damaged") from error


def _square(resolution: _Resolution, picture: PictureFile | None) -> float:
    """A picture that was resized after the export still covers the whole map."""
    if picture is not None:
        across, down = picture.width / resolution.map_size.x, picture.height / resolution.map_size.y
        if isclose(across, down, rel_tol=0.01) and 1 <= across <= 10_000:
            return across
    return resolution.pixels_per_grid
