"""The compiled counterpart of gin.bots.master.network.

Weights and sums are whole numbers held in float32, where they are exact below 2**24 and where
the processor multiplies fastest. numba will not keep an accumulator in registers by itself, so
the few vector operations are spelt out in LLVM.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from gin.bots.master.network import ONE, OUTPUT_SHIFT, OUTPUTS, SECOND, WEIGHT_BITS

LANES = 32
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


class Run(NamedTuple):
    weights: Floats
    scratch: Floats
    context: int
    inputs: int
    width: int  # a multiple of 64


_PRIMED, _HIDDEN, _TAIL, _ZERO, SCRATCH = 0, 256, 512, 576, 640


def _accumulate(run: Run, start: int, x: list[int], row: int, target: int) -> None:
    """scratch[target:] = scratch[start:] + x times the first layer's rows from `row` on."""
    w, scratch, width = run.weights, run.scratch, run.width
    for column in range(0, width, 2 * LANES):
        a, b = _load(scratch, start + column), _load(scratch, start + column + LANES)
        at = row * width + column
        for value in x:
            a = _add_scaled(a, value, _load(w, at))
            b = _add_scaled(b, value, _load(w, at + LANES))
            at += width
        _store(scratch, target + column, a)
        _store(scratch, target + column + LANES, b)


def _dense(run: Run, source: int, size: int, at: int) -> None:
    """Rectifies `size` sums in the scratch, and puts the next layer's sums at _TAIL."""
    w, scratch = run.weights, run.scratch
    for column in range(source, source + size, LANES):
        _store(scratch, column, _rectify(_load(scratch, column)))
    a = _add_scaled(_load(scratch, _ZERO), ONE, _load(w, at + size * LANES))
    b = _load(scratch, _ZERO)
    for unit in range(0, size, 2):
        a = _add_scaled(a, scratch[np.uint64(source + unit)], _load(w, at))
        b = _add_scaled(b, scratch[np.uint64(source + unit + 1)], _load(w, at + LANES))
        at += 2 * LANES
    _store(scratch, _TAIL, _add_scaled(a, 1, b))


def _finish(run: Run, out: list[int]) -> None:
    second = (run.inputs + run.context + 1) * run.width
    _dense(run, _HIDDEN, run.width, second)
    _dense(run, _TAIL, SECOND, second + (run.width + 1) * SECOND)
    for i in range(OUTPUTS):
        out[i] = int(run.scratch[_TAIL + i]) >> OUTPUT_SHIFT


def prime(run: Run, context: list[int]) -> None:
    bias = (run.inputs + run.context) * run.width
    for column in range(0, run.width, LANES):
        total = _add_scaled(_load(run.scratch, _ZERO), ONE, _load(run.weights, bias + column))
        _store(run.scratch, _PRIMED + column, total)
    _accumulate(run, _PRIMED, context, run.inputs, _PRIMED)


def forward(run: Run, inputs: list[int], out: list[int]) -> None:
    _accumulate(run, _PRIMED, inputs, 0, _HIDDEN)
    _finish(run, out)


def forward_sparse(run: Run, active: list[int], out: list[int]) -> None:
    for column in range(0, run.width, LANES):
        total = _load(run.scratch, _PRIMED + column)
        for row in active:
            total = _add_scaled(total, ONE, _load(run.weights, row * run.width + column))
        _store(run.scratch, _HIDDEN + column, total)
    _finish(run, out)
