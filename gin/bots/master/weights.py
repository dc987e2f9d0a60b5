"""The file of learned weights: a header, then every layer as little-endian 16-bit integers."""

from collections.abc import Sequence
from struct import Struct, pack, unpack_from

from gin.bots.master.mind import BELIEF_SHAPE, VALUE_SHAPE
from gin.bots.master.network import layer_shapes

FILE = "weights.bin"
MAGIC, VERSION = b"GINW", 1
_HEADER = Struct("<4s7H")  # the magic, the version, and the shape of each network
SHAPES = (BELIEF_SHAPE, VALUE_SHAPE)
SIZES = [sum(rows * columns for rows, columns in layer_shapes(*shape)) for shape in SHAPES]


def encode(belief: Sequence[int], value: Sequence[int]) -> bytes:
    header = _HEADER.pack(MAGIC, VERSION, *BELIEF_SHAPE, *VALUE_SHAPE)
    return header + pack(f"<{sum(SIZES)}h", *belief, *value)


def decode(data: bytes) -> tuple[Sequence[int], Sequence[int]]:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise ValueError("this is not a file of weights")
    _, version, *shapes = _HEADER.unpack_from(data)
    if version != VERSION:
        raise ValueError(f"the weights have format {version}, and this release reads {VERSION}")
    if shapes != [*BELIEF_SHAPE, *VALUE_SHAPE] or len(data) != _HEADER.size + 2 * sum(SIZES):
        raise ValueError("the weights are cut short, or are for networks of another shape")
    weights = unpack_from(f"<{sum(SIZES)}h", data, _HEADER.size)
    return weights[: SIZES[0]], weights[SIZES[0] :]
