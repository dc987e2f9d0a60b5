"""Compiles the bots' own source with numba, so that training and play share every input.

`compiled(f)` copies a function and all that it calls, with lists as arrays, no caches, and the
network in its vector form. The types come from the annotations. The originals are untouched.
"""

import dis
import inspect
import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

from gin.bots.master import network
from tools.training import vectors

numba.config.CACHE_DIR = os.environ.get(
    "NUMBA_CACHE_DIR", str(Path(__file__).parent / "__pycache__" / "numba")
)


@intrinsic
def _count_ones(_: Any, value: Any) -> Any:
    return value(value), lambda context, builder, signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(value):  # type: ignore[no-untyped-def]  # numba compares the signatures
    return lambda value: _count_ones(value)


@overload_method(types.Integer, "bit_length")
def _bit_length(value):  # type: ignore[no-untyped-def]
    return lambda value: 64 - leading_zeros(value)


_TYPES = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    type(None): types.void,
    list[int]: types.int64[::1],
    vectors.Floats: types.float32[::1],
}


def _numba_type(hint: Any) -> Any:
    if hint in _TYPES:
        return _TYPES[hint]
    if get_origin(hint) is tuple:
        return types.Tuple([_numba_type(part) for part in get_args(hint)])
    kind = vectors.Run if hint is network.Run else hint
    return types.BaseTuple.from_types([*map(_numba_type, get_type_hints(kind).values())], kind)


@cache
def _translate(function: FunctionType, entry: bool = False) -> tuple[Any, str]:
    """The compiled function, and a digest of all that went into it. Python can call an entry."""
    if function.__module__ == network.__name__:
        return _translate(getattr(vectors, function.__name__), entry)
    names, digest = function.__code__.co_names, sha256(inspect.getsource(function).encode())

    def convert(value: Any) -> Any:
        if hasattr(value, "cache_info"):
            value = value.__wrapped__
        if isinstance(value, FunctionType):
            value, inner = _translate(value)
            digest.update(inner.encode())
        elif isinstance(value, ModuleType) and value.__name__.startswith(("gin.", "tools.")):
            source, value = vars(value), ModuleType(value.__name__)
            vars(value).update({name: convert(source[name]) for name in names if name in source})
        elif isinstance(value, int | float | list | tuple):
            digest.update(repr(value).encode())
            value = np.array(value) if isinstance(value, list | tuple) else value
        return value

    used = {op.argval for op in dis.get_instructions(function) if op.opname == "LOAD_GLOBAL"}
    outer = function.__globals__
    scope = {name: convert(outer[name]) for name in sorted(used) if name in outer}
    hints = [_numba_type(hint) for hint in get_type_hints(function).values()]
    digest.update(repr((hints, entry)).encode())
    copy = FunctionType(function.__code__, scope | {"__name__": function.__module__})
    # numba's cache notices changes to a function's own file only, so the name carries the rest.
    copy.__qualname__ = f"{function.__name__}_{digest.hexdigest()[:12]}"
    jit = numba.njit(
        hints[-1](*hints[:-1]),
        cache=True,
        nogil=True,
        error_model="numpy",
        _nrt=False,
        no_cpython_wrapper=not entry,
        no_cfunc_wrapper=True,
    )
    return jit(copy), digest.hexdigest()


def compiled(function: Any) -> Any:
    return _translate(function, True)[0]


@cache
def unchecked(function: Any) -> Any:
    """Skips the check of the arguments' types, which for a player takes longer than a move."""
    (overload,) = compiled(function).overloads.values()
    return overload.entry_point
