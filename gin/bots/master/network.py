"""A three-layer integer network, fast in plain Python.

A row of weights is one big integer with a 32-bit lane for each unit, so a layer is one sum of
products. Integers make this agree exactly with the compiled form that training uses.
A sum too large for its lane would spill into the next, so a layer refuses inputs that could.
"""

from collections.abc import Sequence, Sized
from itertools import compress
from math import hypot
from operator import mul
from struct import Struct

ONE = 256  # 1.0, for inputs and hidden units
WEIGHT_BITS = 9
OUTPUT_ONE = 4096
OUTPUT_SHIFT = 5  # from ONE << WEIGHT_BITS down to OUTPUT_ONE
SECOND = OUTPUTS = 32  # units in the second and last layers
_TOO_LARGE = "the network's sums could pass 32 bits: its weights or inputs are too large"


class _Layer:
    """A layer's weights, as one big integer for each input and one for the bias."""

    def __init__(self, weights: Sequence[int], width: int) -> None:
        self.size = 4 * width
        self.ones = int.from_bytes(b"\1\0\0\0" * width, "little")
        self.middle = self.ones << 31  # added to every lane, so that none borrows from the next
        self.output_bits = self.ones * ((1 << 32 - OUTPUT_SHIFT) - 1)
        self.output_offset = self.middle - (self.middle >> OUTPUT_SHIFT)
        lanes = Struct(f"<{width}i")
        self.unpack = lanes.unpack
        self.rows = [
            (int.from_bytes(lanes.pack(*weights[at : at + width]), "little") ^ self.middle)
            - self.middle
            for at in range(0, len(weights), width)
        ]
        self.bias = self.middle + self.rows[-1] * ONE
        heaviest = max(sum(map(abs, weights[column::width])) for column in range(width))
        self.limit = 1 << 31 - heaviest.bit_length()  # inputs below this cannot overflow a lane
        self.admit([ONE])  # the bias

    def admit(self, inputs: Sequence[int]) -> None:
        """Raises OverflowError if these inputs could overflow a lane."""
        if hypot(*inputs) >= self.limit:  # no less than the largest, and far quicker to find
            raise OverflowError(_TOO_LARGE)

    def rectified(self, total: int, too_large: int) -> tuple[int, ...]:
        """The units for a packed sum, with the negative ones made 0."""
        positive = (total >> 31 & self.ones) * ((1 << 31 - WEIGHT_BITS) - 1)
        units = total >> WEIGHT_BITS & positive
        if units & too_large:
            raise OverflowError(_TOO_LARGE)
        return self.unpack(units.to_bytes(self.size, "little"))

    def outputs(self, total: int) -> tuple[int, ...]:
        centred = (total >> OUTPUT_SHIFT & self.output_bits) + self.output_offset
        return self.unpack((centred ^ self.middle).to_bytes(self.size, "little"))

    def too_large_for(self, following: "_Layer") -> int:
        """A mask of the bits that would make a unit too large for the following layer."""
        return self.ones * ((1 << 32) - following.limit)


def _add(total: int, inputs: Sequence[int], rows: Sequence[int]) -> int:
    """Adds each row times its input to the total, and skips the inputs that are 0."""
    return sum(map(mul, filter(None, inputs), compress(rows, inputs)), total)


def layer_shapes(context: int, inputs: int, width: int) -> list[tuple[int, int]]:
    """Rows and columns of each layer. The first has inputs, then context; a bias row ends each."""
    return [(inputs + context + 1, width), (width + 1, SECOND), (SECOND + 1, OUTPUTS)]


def size_of(context: int, inputs: int, width: int) -> int:
    return sum(rows * columns for rows, columns in layer_shapes(context, inputs, width))


def check_size(weights: Sized, *shape: int) -> None:
    if len(weights) != size_of(*shape):
        raise ValueError(f"this network has {size_of(*shape)} weights, not {len(weights)}")


class NeuralNetwork:
    """A network's weights. It has no other state, so any number of decisions can share it."""

    def __init__(self, weights: Sequence[int], context: int, inputs: int, width: int) -> None:
        check_size(weights, context, inputs, width)
        layers, at = [], 0
        for rows, columns in layer_shapes(context, inputs, width):
            layers.append(_Layer(weights[at : at + rows * columns], columns))
            at += rows * columns
        self.first, self.second, self.last = layers
        self.context_rows = self.first.rows[inputs:-1]
        self.first_excess = self.first.too_large_for(self.second)
        self.second_excess = self.second.too_large_for(self.last)


class Run:
    """A network with the sum of its context inputs, which many evaluations share."""

    def __init__(self, network: NeuralNetwork) -> None:
        self.network, self.primed = network, 0

    def finish(self, total: int, out: list[int]) -> None:
        network = self.network
        first, second, last = network.first, network.second, network.last
        total = _add(second.bias, first.rectified(total, network.first_excess), second.rows)
        total = _add(last.bias, second.rectified(total, network.second_excess), last.rows)
        out[:] = last.outputs(total)


def clear(inputs: list[int]) -> None:
    inputs[:] = [0] * len(inputs)


def prime(run: Run, context: list[int]) -> None:
    """Sets the context inputs, which hold for every later `forward`."""
    run.network.first.admit(context)
    run.primed = _add(run.network.first.bias, context, run.network.context_rows)


def forward(run: Run, inputs: list[int], out: list[int]) -> None:
    """Runs the network, and writes its outputs to `out`."""
    run.network.first.admit(inputs)
    run.finish(_add(run.primed, inputs, run.network.first.rows), out)


def forward_sparse(run: Run, active: list[int], out: list[int]) -> None:
    """Runs the network on inputs that are counts: each index in `active` adds 1.0 to its input."""
    run.network.first.admit([len(active) * ONE])
    run.finish(run.primed + sum(map(run.network.first.rows.__getitem__, active)) * ONE, out)
