"""Checks the hosts against C++, the schemas with a validator, and a Tiled map through Tiled's rasteriser."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
OUT = ROOT / "build/engines"
GOOD_FILES = sorted((HERE / "options").glob("*.json"))

# A generator, a file that both its schema and the library must refuse, and the path that the library blames.
BAD_FILES = [
    ("board", {"kinds": [{}, {}, {"spcing": 2}]}, "kinds[2].spcing"),
    ("board", {"kinds": {"wall": {"spacing": -1}}}, "kinds.wall.spacing"),
    ("board", {"kinds": {"wall": "many"}}, "kinds.wall.count"),
    ("board", {"kinds": [{"count": 2, "density": 0.5}]}, "kinds[0].count"),
    ("board", {"exit": "nearest"}, "exit"),
    ("board", {"exit": {"place": "farthest", "steps": 3}}, "exit.steps"),
    ("board", {"exit": {"place": "at_least"}}, "exit.steps"),
    ("board", {"kinds": {"add": [{"count": ["unlimited"]}]}}, "kinds.add[0].count"),
    ("board", {"start": [1, 2, 3]}, "start"),
    ("room_map", {"preset": "deck"}, "preset"),
    ("room_map", {"overrides": [{"layer": "centre"}]}, "overrides[0].layer"),
    ("room_map", {"rules": [{"type": "apart", "kinds": "shop"}]}, "rules[0].limit"),
    ("staircase", {"stages": [{"item_chance": 25}]}, "stages[0].item_chance"),
    ("cave", {"columns": 20.5}, "columns"),
    ("dungeon", {"room_rows": [3, 4, 5]}, "room_rows"),
    ("pack_best", {"items": [{"value": 3}]}, "items[0].shape"),
    ("tiling", {"pieces": [{"shape": "#", "copies": "lots"}]}, "pieces[0].copies"),
    ("puzzle", {"unique": "yes"}, "unique"),
]

# Each value is fine alone, so only the generator can refuse it.
IMPOSSIBLE = ("staircase", {"columns": 3, "stages": [{"runs": 5}]}, "stages[0].runs")


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", timeout=120, **options)


def load(path):
    return json.loads(re.sub(r"(?m)^\s*//.*", "", path.read_text("utf-8")))


def ask_csharp(generator, file, *extras):
    environment = {**os.environ, "LD_LIBRARY_PATH": str(OUT), "LC_ALL": "C.UTF-8"}
    return json.loads(run("mono", OUT / "Program.exe", generator, "café", file, *extras, env=environment).stdout)


class Hosts(unittest.TestCase):
    def setUp(self):
        self.reference = json.loads(run(OUT / "reference", check=True).stdout)
        self.jobs = [(file.stem, file, None) for file in GOOD_FILES]
        self.assertEqual({file.stem for file in GOOD_FILES} | {"demo"}, set(self.reference))
        for index, (generator, options, path) in enumerate([*BAD_FILES, IMPOSSIBLE]):
            file = OUT / f"bad{index}.json"
            file.write_text(json.dumps(options))
            self.jobs.append((generator, file, path))

    def check_replies(self, reply_to):
        for generator, file, path in self.jobs:
            with self.subTest(file.name):
                reply = reply_to(generator, file)
                if path:
                    self.assertEqual(reply["error"]["option"], path)
                else:
                    self.assertEqual(reply.get("result", reply), self.reference[generator])

    def test_csharp(self):
        self.check_replies(ask_csharp)

    @unittest.skipUnless(os.environ.get("GODOT"), "there is no godot on the path, and GODOT is not set")
    def test_godot(self):
        replies = OUT / "replies"
        replies.mkdir(exist_ok=True)
        for old in replies.iterdir():
            old.unlink()
        jobs = [word for generator, file, _ in self.jobs for word in (generator, file)]
        log = run(os.environ["GODOT"], "--headless", "--path", OUT / "godot", "--script", HERE / "check.gd",
                  "--", replies, *jobs, stderr=subprocess.STDOUT, check=True).stdout
        self.assertNotIn("ERROR", log)
        self.check_replies(lambda _, file: load(replies / file.name))
        self.assertEqual(load(replies / "demo.json"), self.reference["demo"])


class Schemas(unittest.TestCase):
    def validator(self, generator):
        schema = load(ROOT / f"docs/schemas/{'packing' if generator.startswith('pack') else generator}.json")
        jsonschema.Draft202012Validator.check_schema(schema)
        return jsonschema.Draft202012Validator(schema)

    def test_good_files_pass(self):
        demo = ROOT / "examples/plugin/godot"
        files = [(file.stem, file) for file in GOOD_FILES]
        for generator, file in [*files, ("board", demo / "dungeon.json"), ("room_map", demo / "room_map.json")]:
            with self.subTest(file.name):
                self.validator(generator).validate(load(file))
                rewritten = ask_csharp(generator, file, '{"options": true}')["options"]
                self.validator(generator).validate(json.loads(rewritten))

    def test_bad_files_fail(self):
        for generator, options, path in BAD_FILES:
            with self.subTest(path):
                self.assertFalse(self.validator(generator).is_valid(options))

    def test_the_manuals_files_pass(self):
        blocks = re.findall(r"```jsonc\n// (\w+)\b.*?\n(.*?)```", (ROOT / "docs/json.md").read_text("utf-8"), re.S)
        self.assertGreater(len(blocks), 3)
        for generator, text in blocks:
            with self.subTest(text):
                file = OUT / "manual.json"
                file.write_text(text, "utf-8")
                self.validator(generator).validate(json.loads(re.sub(r" //.*", "", text)))
                self.assertEqual(ask_csharp(generator, file).get("error"), None)


class Tiled(unittest.TestCase):
    def setUp(self):
        reply = ask_csharp("board", HERE / "options/board.json", '{"tiled": true}')
        self.board = reply["result"]
        (OUT / "board.tmx").write_text(reply["tiled"], "utf-8")
        (OUT / "tileset.png").write_bytes(bytes(reply["tileset"]))
        Image.open(OUT / "tileset.png").verify()
        self.tileset = Image.open(OUT / "tileset.png").convert("RGBA")

    def tile(self, row, variant):
        left = variant % 16 * 16
        return self.tileset.crop((left, row * 16, left + 16, row * 16 + 16))

    def test_each_cell_shows_its_tiles(self):
        columns, rows = self.board["columns"], self.board["rows"]
        expected = Image.new("RGBA", (16 * (columns + 2), 16 * (rows + 2)))

        def paint(x, y, row, variant):
            expected.alpha_composite(self.tile(row, variant), (16 * (x + 1), 16 * (rows - y)))

        for index, variant in enumerate(self.board["tile_variants"]):
            x, y = index % (columns + 2) - 1, index // (columns + 2) - 1
            is_floor = 0 <= x < columns and 0 <= y < rows and self.board["floor"][rows - 1 - y][x] == "."
            paint(x, y, 0 if is_floor else 1, variant)
        names = [kind["name"] for kind in self.board["kinds"]]
        for thing in self.board["objects"]:
            for right, up in [(0, 0), (1, 0), (0, 1)] if thing["kind"] == "altar" else [(0, 0)]:
                paint(thing["x"] + right, thing["y"] + up, 4 + names.index(thing["kind"]), thing["variant"])
        for row, end in [(2, "start"), (3, "exit")]:
            paint(self.board[end]["x"], self.board[end]["y"], row, 0)

        run("tmxrasterizer", OUT / "board.tmx", OUT / "board.png", check=True,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(OUT / "runtime")})
        drawn = Image.open(OUT / "board.png").convert("RGBA")
        self.assertEqual(drawn.size, expected.size)
        self.assertTrue(drawn.tobytes() == expected.tobytes(), "see build/engines/board.png")

    def test_tiles_differ(self):
        tiles = [(row, variant) for row in range(8) for variant in range(16)]
        self.assertEqual(len({self.tile(*tile).tobytes() for tile in tiles}), len(tiles))

    def test_objects_keep_their_names_and_variants(self):
        *things, start, end = ElementTree.parse(OUT / "board.tmx").findall("objectgroup/object")
        self.assertEqual([(thing.get("type"), int(thing.find("*/*[@name='variant']").get("value"))) for thing in things],
                         [(thing["kind"], thing["variant"]) for thing in self.board["objects"]])
        self.assertEqual([start.get("name"), end.get("name")], ["start", "exit"])

    def test_a_footprint_is_a_rectangle_round_its_cells(self):
        box = ElementTree.parse(OUT / "board.tmx").find("objectgroup/object[@name='altar']")
        altar = next(thing for thing in self.board["objects"] if thing["kind"] == "altar")
        self.assertEqual([int(box.get(key)) / 16 for key in ["x", "y", "width", "height"]],
                         [altar["x"] + 1, self.board["rows"] - 1 - altar["y"], 2, 2])


if __name__ == "__main__":
    unittest.main()
