import base64
import json
import random
import struct

import pytest

from limiar.importing.maps import read_map
from limiar.importing.outcome import MapError
from limiar.importing.pictures import read_picture
from limiar.model.maps import Door, Map
from limiar.rules.field.board import board_of
from mapfiles import cellar, picture, points, written

PICTURES = [
    {"kind": "png"},
    {"kind": "jpg"},
    {"kind": "webp", "quality": 80},
    {"kind": "webp", "quality": 100},
    {"kind": "webp", "quality": 80, "alpha": True},
]


def sized(x, y):
    return {"map_size": {"x": x, "y": y}, "pixels_per_grid": 100}


def refusal(path):
    with pytest.raises(MapError) as caught:
        read_map(path)
    return caught.value.kind, caught.value.detail


def claiming(width, height):
    png = picture()
    return png[:16] + struct.pack(">II", width, height) + png[24:]


def test_walls_count_from_the_pictures_corner_without_points_or_the_rest_of_the_level(tmp_path):
    found, image, square = read_map(written(tmp_path, cellar()))
    assert (found.name, found.columns, found.rows, square, image.width) == ("cellar", 4, 3, 100, 400)
    assert found.walls == ((0, 0, 4, 0), (4, 0, 4, 3), (1.5, 1, 2, 1.25))
    assert found.doors == (Door((2, 2, 3, 2), False), Door((1, 2, 1, 3), True))


def test_a_part_of_a_square_counts_and_walls_are_optional(tmp_path):
    found = read_map(written(tmp_path, {"resolution": sized(4.5, 3.000001)})).map
    assert (found.columns, found.rows, found.walls, found.doors) == (5, 3, (), ())


@pytest.mark.parametrize("image", ["", None, "modules/maps/cellar.webp", "C:\\Mapas\\porão.png"])
def test_a_map_without_its_picture_keeps_its_walls(tmp_path, image):
    found, held, _ = read_map(written(tmp_path, cellar(image=image)))
    assert (held, len(found.walls)) == (None, 3)


def test_a_resized_picture_in_a_data_address_still_covers_the_map(tmp_path):
    image = "data:image/png;base64," + base64.encodebytes(picture(200, 150)).decode()
    assert read_map(written(tmp_path, cellar(image=image))).square == 50


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_is_the_same_map(tmp_path, encoding):
    clean = read_map(written(tmp_path, cellar()))
    text = json.dumps(cellar(), indent=2).replace("\n", "\r\n")
    assert read_map(written(tmp_path, text.encode(encoding))) == clean


@pytest.mark.parametrize(
    ("content", "kind", "detail"),
    [
        (b"", "not_a_map", ""),
        (b"%PDF-1.7", "not_a_map", ""),
        (b"[" * 100_000, "not_a_map", ""),
        ({"name": "a scene of another program"}, "not_a_map", ""),
        (json.dumps(cellar()).encode()[:-50], "map_cut", ""),
        (cellar(resolution=sized(0, 3)), "map_damaged", "resolution.map_size.x"),
        (cellar(line_of_sight=[points((1, float("nan")))]), "map_damaged", "line_of_sight.0.0.y"),
        (cellar(resolution=sized(501, 3)), "map_too_large", ""),
        (cellar(line_of_sight=[points((11, 21), (1e300, 21))]), "map_too_large", ""),
        (cellar(image=base64.b64encode(picture()[:-20]).decode()), "picture_damaged", ""),
        (cellar(image=base64.b64encode(b"GIF89a" * 50).decode()), "not_a_picture", ""),
        (cellar(image=base64.b64encode(claiming(9, 60_000)).decode()), "picture_too_large", "9 × 60000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, kind, detail):
    assert refusal(written(tmp_path, content)) == (kind, detail)


def test_an_absent_or_huge_file_is_refused_unread(tmp_path):
    assert refusal(tmp_path / "a.uvtt")[0] == "not_found"
    with (tmp_path / "a.uvtt").open("wb") as file:
        file.truncate(300_000_001)
    assert refusal(tmp_path / "a.uvtt")[0] == "map_too_heavy"


def test_the_limit_is_16384_pixels_a_side():
    assert read_picture(claiming(16_384, 16_384)).width == 16_384
    with pytest.raises(MapError, match="picture_too_large"):
        read_picture(claiming(16_385, 1))


@pytest.mark.parametrize("form", PICTURES)
def test_a_picture_is_measured_by_its_header_and_refused_wherever_it_is_cut(form):
    content = picture(321, 123, **form)
    assert read_picture(content)[1:] == (form["kind"], 321, 123)
    for length in range(len(content)):
        with pytest.raises(MapError):
            read_picture(content[:length])


def test_mangled_files_give_a_valid_map_or_a_refusal(tmp_path):
    dice, outcomes = random.Random(5), set()
    samples = [("a.uvtt", json.dumps(cellar()).encode())] * 5 + [("a.png", picture(**f)) for f in PICTURES]
    splinters = [b"", b"-", b"9e999", b"1e308", b"null", b"0", b"[]", b'"', b"\xff\xff", b"\0\0", b"7"]
    for _ in range(2000):
        name, content = dice.choice(samples)
        at = dice.randrange(min(700, len(content)))
        mangled = content[:at] + dice.choice(splinters) + content[at + dice.randrange(3) :]
        try:
            found = read_map(written(tmp_path, mangled, name)).map
        except MapError as error:
            outcomes.add(error.kind)
        else:
            assert Map.model_validate_json(found.model_dump_json()) == found
            outcomes.add("read")
    assert outcomes >= {"read", "map_cut", "map_damaged", "picture_damaged"}


@pytest.mark.parametrize(
    ("name", "columns", "rows", "square"),
    [
        ("small.dd2vtt", 20, 20, 64),
        ("format-0.2.dd2vtt", 10, 10, 128),
        ("cropped.dd2vtt", 10, 12, 128),
        ("large-webp.dd2vtt", 48, 27, 128),
        ("image-missing.uvtt", 33, 46, 140),
    ],
)
def test_real_maps(real_data, name, columns, rows, square):
    found, image, pixels = read_map(real_data / "maps" / name)
    assert (found.columns, found.rows, pixels) == (columns, rows, square)
    assert (image is None) == (name == "image-missing.uvtt")
    assert found.walls


def test_a_dungeondraft_window_lets_sight_through_and_stops_movement(tmp_path):
    walls = [points((3, 0), (3, 2.111328)), points((3, 2.888672), (3, 5))]
    window = {"bounds": points((3, 2.111328), (3, 2.888672)), "closed": False}
    file = {"resolution": sized(6, 5), "line_of_sight": walls, "portals": [window]}
    found = read_map(written(tmp_path, file)).map
    assert found.doors == (Door((3, 2.111328, 3, 2.888672), False, "window"),)
    board, step = board_of(found), ((2.5, 2.5), (3.5, 2.5))
    assert (bool(board.walls.block(*step)), bool(board.opaque.block(*step))) == (True, False)


def test_lights_count_from_the_pictures_corner_and_must_reach_the_map(tmp_path):
    resolution = sized(6, 5) | {"map_origin": {"x": 10, "y": 20}}
    places = [(12.5, 21, 4), (9, 21, 2), (7, 21, 2), (12, 22, 0)]
    lights = [{"position": {"x": x, "y": y}, "range": squares} for x, y, squares in places]
    found = read_map(written(tmp_path, {"resolution": resolution, "lights": [*lights, {}]})).map
    assert found.lights == ((2.5, 1, 10), (-1, 1, 5))  # bright for half of their range


def test_a_vast_light_is_cut_down_to_100_feet(tmp_path):
    lights = [{"position": {"x": 1, "y": 1}, "range": squares} for squares in (38, 41, 2000)]
    found = read_map(written(tmp_path, {"resolution": sized(6, 5), "lights": lights})).map
    assert [light.feet for light in found.lights] == [95, 100, 100]


def test_a_files_ambient_light_leaves_the_map_bright(tmp_path):
    resolution = {"map_size": {"x": 8, "y": 8}, "pixels_per_grid": 50}
    night = {"resolution": resolution, "environment": {"ambient_light": "ff101020"}}
    assert read_map(written(tmp_path, night)).map.light == "bright"


def test_lights_have_a_stated_limit(tmp_path):
    resolution = {"map_size": {"x": 8, "y": 8}, "pixels_per_grid": 50}
    lights = [{"position": {"x": 1, "y": 1}, "range": 2}] * 1000
    assert len(read_map(written(tmp_path, {"resolution": resolution, "lights": lights})).map.lights) == 1000
    with pytest.raises(MapError) as refused:
        read_map(written(tmp_path, {"resolution": resolution, "lights": [*lights, lights[0]]}))
    assert (refused.value.kind, refused.value.detail) == ("too_many_lights", "1001")
