"""The compiled counterpart of gin.bots.master.network.

Weights and sums are whole numbers held in float32, where they are exact below 2**24 and where
the processor multiplies fastest. numba will not keep an accumulator in registers by itself, so
the few vector operations are spelt out in LLVM.

No sum, even a partial one, is larger than the length of the inputs times that of a column of
weights, taken as vectors. That quick check nearly always passes. When it does not, the terms are
added up, and sums that might not be exact are refused.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from gin.bots.master.network import (
    ONE,
    OUTPUT_SHIFT,
    OUTPUTS,
    SECOND,
    WEIGHT_BITS,
    check_size,
    layer_shapes,
)
from tools.training.shorts import shorts

LANES = 32
EXACT = 2**24
Floats = np.ndarray[Any, np.dtype[np.float32]]
_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__("float32x32")


_vector = _VectorType()


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _pointer(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer())


def _call(builder: Any, name: str, *args: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR] * len(args))
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}f32")
    return builder.call(function, args)


@intrinsic
def _load(_: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_pointer(context, builder, array, *args), align=4)

    return _vector(array, types.int64), emit


@intrinsic
def _store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _pointer(context, builder, array, *args[:2]), align=4)

    return types.void(array, types.int64, vector), emit


@intrinsic
def _store_outputs(_: Any, array: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        words, longs = (ir.VectorType(ir.IntType(bits), LANES) for bits in (32, 64))
        outputs = builder.ashr(builder.fptosi(args[1], words), words([OUTPUT_SHIFT] * LANES))
        data = context.make_array(array)(context, builder, args[0]).data
        target = builder.bitcast(data, longs.as_pointer())
        builder.store(builder.sext(outputs, longs), target, align=8)

    return types.void(array, vector), emit


@intrinsic
def _add_scaled(_: Any, total: Any, scale: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        first = builder.insert_element(_VECTOR(ir.Undefined), args[1], ir.IntType(32)(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))
        return _call(builder, "fmuladd", spread, args[2], args[0])

    return _vector(total, types.float32, vector), emit


@intrinsic
def _rectify(_: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        zero = _VECTOR(None)
        positive = builder.select(builder.fcmp_ordered(">", args[0], zero), args[0], zero)
        scaled = builder.fmul(positive, _VECTOR([2.0**-WEIGHT_BITS] * LANES))
        return _call(builder, "floor", scaled)

    return _vector(vector), emit


@intrinsic
def _add_square(_: Any, total: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return _call(builder, "fmuladd", args[1], args[1], args[0])

    return _vector(total, vector), emit


@intrinsic
def _sum(_: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        single = ir.FloatType()
        kind, name = ir.FunctionType(single, [single, _VECTOR]), "llvm.vector.reduce.fadd"
        add_up = cgutils.get_or_insert_function(builder.module, kind, f"{name}.v{LANES}f32")
        return builder.call(add_up, [single(0), args[0]], fastmath=("reassoc",))

    return types.float32(vector), emit


class Run(NamedTuple):
    weights: Floats
    scratch: Floats
    context: int
    inputs: int
    width: int


# The scratch starts with the squared length of inputs that passes each layer's quick check, and
# what the context leaves of the first. Four vectors follow, then two rows of the run's width,
# and lastly room for a copy of the inputs.
_FIRST_ROOM, _SECOND_ROOM, _LAST_ROOM, _INPUT_ROOM = range(4)
_ZERO, _BIAS, _MIDDLE, _TAIL, _PRIMED = range(LANES, 6 * LANES, LANES)
_MOST_UNIT = EXACT >> WEIGHT_BITS  # a unit this large came from a sum that was not exact
_MOST_ACTIVE = EXACT >> 15  # so many 16-bit weights add up exactly
_INEXACT = "the network's sums could pass 2**24, where float32 is not exact"


def _aligned(values: Any) -> Floats:
    spare = np.zeros(len(values) + 16, np.float32)
    array = spare[-spare.ctypes.data % 64 // 4 :][: len(values)]
    array[:] = values
    return array


def new_run(weights: Sequence[int], context: int, inputs: int, width: int) -> Run:
    if width <= 0 or width % (2 * LANES):
        raise ValueError(f"the first layer's width must be a multiple of {2 * LANES}, not {width}")
    if not SECOND == OUTPUTS == LANES:
        raise ValueError(f"the second and last layers must have {LANES} units")
    check_size(weights, context, inputs, width)
    scratch = _aligned(np.zeros(_PRIMED + 2 * width + max(context, inputs)))
    rest = shorts(np.array(weights), "the weights").astype(np.float64)
    for room, (rows, columns) in enumerate(layer_shapes(context, inputs, width)):
        layer, rest = np.split(rest, [rows * columns])
        longest = max(1.0, (layer.reshape(rows, columns) ** 2).sum(axis=0).max())
        # Less a little for the rounding of the check itself, and the bias's input.
        scratch[room] = 0.99 * min(EXACT**2 / longest, _MOST_UNIT**2) - ONE**2
    return Run(_aligned(weights), scratch, context, inputs, width)


def _check_sums(run: Run, start: int, source: int, size: int, at: int, columns: int) -> None:
    """The slow check of scratch[start:] + `size` inputs at `source` times the rows from `at`."""
    for column in range(columns):
        up = down = abs(int(run.scratch[start + column]))
        for i in range(size):
            value = int(run.scratch[source + i])
            term = value * int(run.weights[at + i * columns + column])
            up, down = up + max(term, 0), down + max(-term, 0)
            if max(up, down) >= EXACT or abs(value) >= _MOST_UNIT:
                raise OverflowError(_INEXACT)


def _check_first(run: Run, start: int, x: list[int], row: int) -> None:
    copy = _PRIMED + 2 * run.width
    for i in range(len(x)):
        run.scratch[copy + i] = x[i]
    _check_sums(run, start, copy, len(x), row * run.width, run.width)


def _check_dense(run: Run, source: int, size: int, at: int) -> None:
    for column in range(LANES):
        run.scratch[_BIAS + column] = ONE * run.weights[at + size * LANES + column]
    _check_sums(run, _BIAS, source, size, at, LANES)


def _accumulate(run: Run, start: int, x: list[int], row: int, target: int) -> float:
    """scratch[target:] = scratch[start:] + x times the first layer's rows from `row` on.

    Returns the squared length of x, which costs nothing beside the wait for each vector sum.
    """
    w, scratch, width, squared = run.weights, run.scratch, run.width, np.float32(0)
    for column in range(0, width, 2 * LANES):
        a, b = _load(scratch, start + column), _load(scratch, start + column + LANES)
        at, squared = row * width + column, np.float32(0)
        for value in x:
            a = _add_scaled(a, value, _load(w, at))
            b = _add_scaled(b, value, _load(w, at + LANES))
            squared += np.float32(value) * np.float32(value)
            at += width
        _store(scratch, target + column, a)
        _store(scratch, target + column + LANES, b)
    return float(squared)


def _dense(run: Run, source: int, size: int, at: int, target: int) -> float:
    """Rectifies `size` sums, makes the next layer's, and returns the units' squared length."""
    w, scratch = run.weights, run.scratch
    squares = b = c = d = _load(scratch, _ZERO)
    for column in range(source, source + size, LANES):
        units = _rectify(_load(scratch, column))
        _store(scratch, column, units)
        squares = _add_square(squares, units)
    a = _add_scaled(b, ONE, _load(w, at + size * LANES))
    for unit in range(source, source + size, 4):  # four sums, so that none waits for the last
        a = _add_scaled(a, scratch[np.uint64(unit)], _load(w, at))
        b = _add_scaled(b, scratch[np.uint64(unit + 1)], _load(w, at + LANES))
        c = _add_scaled(c, scratch[np.uint64(unit + 2)], _load(w, at + 2 * LANES))
        d = _add_scaled(d, scratch[np.uint64(unit + 3)], _load(w, at + 3 * LANES))
        at += 4 * LANES
    _store(scratch, target, _add_scaled(_add_scaled(a, 1, b), 1, _add_scaled(c, 1, d)))
    return float(_sum(squares))


def _finish(run: Run, out: list[int]) -> None:
    hidden, second = _PRIMED + run.width, (run.inputs + run.context + 1) * run.width
    last = second + (run.width + 1) * SECOND
    into_second = _dense(run, hidden, run.width, second, _MIDDLE)
    into_last = _dense(run, _MIDDLE, SECOND, last, _TAIL)
    _store_outputs(out, _load(run.scratch, _TAIL))
    # Checked last, because a call between the layers would slow them even if never made.
    if into_second > run.scratch[_SECOND_ROOM]:
        _check_dense(run, hidden, run.width, second)
    if into_last > run.scratch[_LAST_ROOM]:
        _check_dense(run, _MIDDLE, SECOND, last)


def clear(inputs: list[int]) -> None:
    for i in range(len(inputs)):
        inputs[i] = 0


def prime(run: Run, context: list[int]) -> None:
    scratch, hidden, bias = run.scratch, _PRIMED + run.width, (run.inputs + run.context) * run.width
    for column in range(0, run.width, LANES):
        total = _add_scaled(_load(scratch, _ZERO), ONE, _load(run.weights, bias + column))
        _store(scratch, hidden + column, total)
    squared = _accumulate(run, hidden, context, run.inputs, _PRIMED)
    scratch[_INPUT_ROOM] = scratch[_FIRST_ROOM] - squared
    if scratch[_INPUT_ROOM] < 0:
        _check_first(run, hidden, context, run.inputs)


def forward(run: Run, inputs: list[int], out: list[int]) -> None:
    squared = _accumulate(run, _PRIMED, inputs, 0, _PRIMED + run.width)
    _finish(run, out)
    if squared > run.scratch[_INPUT_ROOM]:
        _check_first(run, _PRIMED, inputs, 0)


def forward_sparse(run: Run, active: list[int], out: list[int]) -> None:
    """Only the last addition can round: to a unit that is 0, or that the next layer refuses."""
    if len(active) > _MOST_ACTIVE:
        raise OverflowError(_INEXACT)
    scratch = run.scratch
    for column in range(0, run.width, 2 * LANES):
        a = b = _load(scratch, _ZERO)
        for row in active:
            a = _add_scaled(a, 1, _load(run.weights, row * run.width + column))
            b = _add_scaled(b, 1, _load(run.weights, row * run.width + column + LANES))
        at = _PRIMED + column
        _store(scratch, at + run.width, _add_scaled(_load(scratch, at), ONE, a))
        _store(scratch, at + run.width + LANES, _add_scaled(_load(scratch, at + LANES), ONE, b))
    _finish(run, out)
