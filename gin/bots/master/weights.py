"""The file of learned weights: a header, then every layer as little-endian 16-bit integers."""

from collections.abc import Sequence
from functools import cache
from pkgutil import get_data
from struct import Struct, pack, unpack_from

from gin.bots.master import inputs
from gin.bots.master.memory import BELIEF_SHAPE, VALUE_SHAPE
from gin.bots.master.network import NeuralNetwork, check_size, size_of

FILE = "weights.bin"
MAGIC, VERSION = b"GINW", 2
_HEADER = Struct("<4s7H8s")  # the magic, the version, each network's shape, the inputs' digest
SHAPES = (BELIEF_SHAPE, VALUE_SHAPE)
SIZES = [size_of(*shape) for shape in SHAPES]


def encode(belief: Sequence[int], value: Sequence[int]) -> bytes:
    for weights, shape in zip((belief, value), SHAPES, strict=True):
        check_size(weights, *shape)
        if not -(1 << 15) <= min(weights) <= max(weights) < 1 << 15:
            raise OverflowError("a weight does not fit in 16 bits")
    header = _HEADER.pack(MAGIC, VERSION, *BELIEF_SHAPE, *VALUE_SHAPE, inputs.digest())
    return header + pack(f"<{sum(SIZES)}h", *belief, *value)


def decode(data: bytes) -> tuple[Sequence[int], Sequence[int]]:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise ValueError("this is not a file of weights")
    _, version, *shapes, digest = _HEADER.unpack_from(data)
    if version != VERSION:
        raise ValueError(f"the weights have format {version}, and this release reads {VERSION}")
    if shapes != [*BELIEF_SHAPE, *VALUE_SHAPE] or len(data) != _HEADER.size + 2 * sum(SIZES):
        raise ValueError("the weights are cut short, or are for networks of another shape")
    if digest != inputs.digest():
        raise ValueError("the weights were trained on another layout of the inputs")
    weights = unpack_from(f"<{sum(SIZES)}h", data, _HEADER.size)
    return weights[: SIZES[0]], weights[SIZES[0] :]


@cache
def networks() -> list[NeuralNetwork]:
    """The belief network and the value network, with the shipped weights."""
    layers = decode(get_data(__package__, FILE) or b"")
    return [NeuralNetwork(each, *shape) for each, shape in zip(layers, SHAPES, strict=True)]
