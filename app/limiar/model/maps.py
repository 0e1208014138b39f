"""A map: its picture, floor, walls, lights and fog. Coordinates are in squares from its top left corner."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text
from limiar.model.fight import MAX_SQUARE, Square

MAX_SIDE = 500  # squares
MAX_WALLS = 50_000
MAX_LIGHTS = 1_000
MAX_LIGHT_FEET = 100  # Daylight, the spell, gives 60. Each light costs by the ground that it covers.
FOG_CELLS = 4  # along a square's side

# The letters of a floor. A capital is the same ground indoors: in a room or a corridor.
BARE = "."
STONE, PLANKS, EARTH, GRASS, BUSHES, RUBBLE, WATER, ICE = GROUNDS = tuple("spegbrwi")
_LETTERS = BARE + "".join(ground + ground.upper() for ground in GROUNDS)

Along: TypeAlias = Annotated[float, Field(ge=-MAX_SQUARE, le=MAX_SQUARE)]
Wall: TypeAlias = tuple[Along, Along, Along, Along]
SideInSquares: TypeAlias = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Terrain: TypeAlias = Literal["difficult", "slippery"]
# While shut, a window stops all but sight, and a secret door is a wall to the players.
DoorKind: TypeAlias = Literal["door", "window", "secret"]
Ambient: TypeAlias = Literal["sunlit", "bright", "dim", "dark"]
FloorRow: TypeAlias = Annotated[str, Field(max_length=MAX_SIDE, pattern=f"^[{_LETTERS}]*$")]
FogRow: TypeAlias = Annotated[int, Field(ge=0, lt=1 << MAX_SIDE * FOG_CELLS)]


class Door(NamedTuple):
    wall: Wall
    open: bool = False
    kind: DoorKind = "door"


class Light(NamedTuple):
    x: Along
    y: Along
    feet: Annotated[float, Field(gt=0, le=MAX_LIGHT_FEET)]  # of bright light; it is dim to twice as far


Lights: TypeAlias = Annotated[tuple[Light, ...], Field(max_length=MAX_LIGHTS)]


class Picture(Frozen):
    file: Annotated[
        str, Field(pattern=r"^[0-9a-f]{16,64}\.(png|jpg|webp)$")
    ]  # beside the campaign, by its hash
    square: Annotated[float, Field(ge=1, le=10_000)] = 100  # pixels along a square's side
    left: Annotated[float, Field(ge=-20_000, le=20_000)] = 0  # the pixel at the map's corner
    top: Annotated[float, Field(ge=-20_000, le=20_000)] = 0


class Map(Frozen):
    name: Text
    columns: SideInSquares = 30
    rows: SideInSquares = 20
    picture: Picture | None = None
    walls: Annotated[tuple[Wall, ...], Field(max_length=MAX_WALLS)] = ()
    doors: Annotated[tuple[Door, ...], Field(max_length=MAX_WALLS)] = ()
    floor: Annotated[tuple[FloorRow, ...], Field(max_length=MAX_SIDE)] = ()  # a letter a square, from the top
    light: Ambient = "bright"
    lights: Lights = ()
    difficult: tuple[Square, ...] = ()
    slippery: tuple[Square, ...] = ()

    fog: Literal["none", "brush", "sight"] = "none"  # with "sight", the player characters lift it as they go
    explored: tuple[FogRow, ...] = ()  # a row of fog cells each, from the top; bit n is the nth from the left
    veiled: bool = False  # while the GM sets the scene: the players see none of it, and explore none
