"""Edits a WebAssembly module's exports and data, and leaves its code as it is."""

import io
from collections.abc import Callable, Container, Iterable

_HEADER, _EXPORTS, _DATA = 8, 7, 11


def with_exports(module: bytes, names: Container[bytes]) -> bytes:
    """Less every export but these."""

    def change(section: bytes) -> bytes:
        reader, kept = io.BytesIO(section), []
        for _ in range(_number(reader)):
            name, kind, index = _sized(reader), reader.read(1), _number(reader)
            if name in names:
                kept.append(_written(len(name)) + name + kind + _written(index))
        return _written(len(kept)) + b"".join(kept)

    return _with_section(module, _EXPORTS, change)


def with_zeros(module: bytes, places: Iterable[range]) -> bytes:
    """With zeros at these addresses of its memory, which compress to almost nothing."""

    def change(section: bytes) -> bytes:
        reader, changed = io.BytesIO(section), bytearray(section)
        for _ in range(_number(reader)):
            _, address, _ = reader.read(2), _number(reader), reader.read(1)  # i32.const N, end
            size = len(_sized(reader))
            shift = reader.tell() - size - address
            for place in places:
                start, stop = max(place.start, address), min(place.stop, address + size)
                if start < stop:
                    changed[start + shift : stop + shift] = bytes(stop - start)
        return bytes(changed)

    return _with_section(module, _DATA, change)


def _with_section(module: bytes, wanted: int, change: Callable[[bytes], bytes]) -> bytes:
    reader = io.BytesIO(module)
    parts = [reader.read(_HEADER)]
    while kind := reader.read(1):
        section = _sized(reader)
        section = change(section) if kind[0] == wanted else section
        parts += [kind, _written(len(section)), section]
    return b"".join(parts)


def _sized(reader: io.BytesIO) -> bytes:
    return reader.read(_number(reader))


def _number(reader: io.BytesIO) -> int:
    """LEB128: seven bits a byte, the lowest first."""
    (byte,) = reader.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_number(reader) << 7)


def _written(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number % 0x80 + 0x80]) + _written(number >> 7)
    )
