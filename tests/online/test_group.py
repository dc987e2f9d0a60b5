"""The plain Python group agrees with the one that the page uses."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from gin.engine.errors import Malformed
from gin.site import node
from tests.online.ristretto import ORDER, Ristretto

DRIVER = """
import { readFileSync } from "node:fs";
import { element, multiply, order } from "./group.mjs";
const { digests, products } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify({
  order,
  elements: digests.map((digest) => element(digest)),
  products: products.map(([point, scalar]) => multiply(point, scalar)),
}));
"""


@pytest.mark.slow
def test_plain_python_agrees_with_the_pages_noble_curves(tmp_path):
    group, source = Ristretto(), random.Random(0)
    digests = [bytes(64), b"\xff" * 64, *(source.randbytes(64) for _ in range(40))]
    elements = [group.element(digest) for digest in digests]
    scalars = [1, 2, ORDER - 1, *(source.randrange(1, ORDER) for _ in range(200))]
    # Random bytes are an element about one time in sixteen.
    points = [*elements, "00" * 32, "ff" * 32, *(source.randbytes(32).hex() for _ in range(150))]
    products = [(point, f"{scalar:064x}") for point, scalar in zip(points, scalars, strict=False)]

    def multiplied(point, scalar):
        try:
            return group.multiply(point, int(scalar, 16))
        except Malformed:
            return ""

    path = "static/lib/group.js"
    (tmp_path / "group.mjs").write_bytes(
        node.transform("assets.cjs", {path: (Path(__file__).parents[2] / path).read_bytes()})[path]
    )
    (tmp_path / "driver.mjs").write_text(DRIVER)
    given = json.dumps({"digests": [digest.hex() for digest in digests], "products": products})
    line = [node.program("node"), tmp_path / "driver.mjs"]
    noble = json.loads(subprocess.run(line, input=given, capture_output=True, text=True).stdout)

    assert int(noble["order"], 16) == ORDER
    assert noble["elements"] == elements
    assert noble["products"] == [multiplied(*product) for product in products]
    assert 100 < noble["products"].count("") < 151


def test_masks_commute_and_come_off_again():
    group = Ristretto()
    card = group.element(bytes(range(64)))
    both = group.multiply(group.multiply(card, 1234567), 7654321)
    assert group.multiply(both, pow(1234567, -1, ORDER)) == group.multiply(card, 7654321) != card
    with pytest.raises(Malformed):
        group.multiply("01" + "00" * 31, 5)
