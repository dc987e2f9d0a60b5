"""ristretto255 (RFC 9496) in plain Python, to check the page's library against."""

from functools import cache

from gin.engine.errors import Malformed
from gin.online.shuffle import NOT_AN_ELEMENT

ORDER = 2**252 + 27742317777372353535851937790883648493

_Point = tuple[int, int, int, int]  # extended Edwards coordinates
_P = 2**255 - 19
_D = -121665 * pow(121666, -1, _P) % _P
_I = pow(2, (_P - 1) // 4, _P)  # the square root of -1


def _odd(x: int) -> bool:
    return bool(x % _P & 1)


def _abs(x: int) -> int:
    return -x % _P if _odd(x) else x % _P


def _sqrt_ratio(u: int, v: int) -> tuple[bool, int]:
    root = u * v**3 * pow(u * v**7, (_P - 5) // 8, _P) % _P
    check = v * root * root % _P
    if check in (-u % _P, -u * _I % _P):
        root *= _I
    return check in (u % _P, -u % _P), _abs(root)


_SQRT_AD_MINUS_ONE = -_sqrt_ratio(-_D - 1, 1)[1]
_INVSQRT_A_MINUS_D = _sqrt_ratio(1, -1 - _D)[1]


def _add(a: _Point, b: _Point) -> _Point:
    low, high = (a[1] - a[0]) * (b[1] - b[0]) % _P, (a[1] + a[0]) * (b[1] + b[0]) % _P
    ts, zs = 2 * _D * a[3] * b[3] % _P, 2 * a[2] * b[2] % _P
    e, f, g, h = high - low, zs - ts, zs + ts, high + low
    return e * f % _P, g * h % _P, f * g % _P, e * h % _P


def _double(a: _Point) -> _Point:
    xx, yy = a[0] * a[0], a[1] * a[1]
    e, g, h = 2 * a[0] * a[1] % _P, (yy - xx) % _P, (-xx - yy) % _P
    f = (g - 2 * a[2] * a[2]) % _P
    return e * f % _P, g * h % _P, f * g % _P, e * h % _P


def _decode(element: str) -> _Point:
    s = int.from_bytes(bytes.fromhex(element), "little")
    u1, u2 = (1 - s * s) % _P, (1 + s * s) % _P
    v = (-_D * u1 * u1 - u2 * u2) % _P
    square, inverse = _sqrt_ratio(1, v * u2 * u2 % _P)
    x, y = _abs(2 * s * inverse * u2), u1 * inverse * inverse * u2 * v % _P
    if s >= _P or s & 1 or not square or _odd(x * y) or not y:
        raise Malformed.of(NOT_AN_ELEMENT)
    return x, y, 1, x * y % _P


def _encode(point: _Point) -> str:
    x, y, z, t = point
    u1, u2 = (z + y) * (z - y) % _P, x * y % _P
    inverse = _sqrt_ratio(1, u1 * u2 * u2 % _P)[1]
    z_inverse, scale = inverse * inverse * u1 * u2 * t % _P, inverse * u2
    if _odd(t * z_inverse):
        x, y, scale = y * _I, x * _I, inverse * u1 * _INVSQRT_A_MINUS_D
    if _odd(x * z_inverse):
        y = -y
    return _abs(scale * (z - y)).to_bytes(32, "little").hex()


def _elligator(half: bytes) -> _Point:
    t = int.from_bytes(half, "little") % 2**255
    r = _I * t * t % _P
    v = (-1 - r * _D) * (r + _D) % _P
    square, s = _sqrt_ratio((r + 1) * (1 - _D * _D) % _P, v)
    s, c = (s, -1) if square else (-_abs(s * t), r)
    w0, w1 = 2 * s * v, (c * (r - 1) * (_D - 1) ** 2 - v) * _SQRT_AD_MINUS_ONE
    w2, w3 = 1 - s * s, 1 + s * s
    return w0 * w3 % _P, w2 * w1 % _P, w1 * w3 % _P, w0 * w2 % _P


class Ristretto:
    order = ORDER

    def element(self, digest: bytes) -> str:
        return _encode(_add(_elligator(digest[:32]), _elligator(digest[32:])))

    @staticmethod
    @cache  # an audit repeats the other side's multiplications
    def multiply(element: str, scalar: int) -> str:
        point, total = _decode(element), (0, 1, 1, 0)
        multiples = [total]
        while len(multiples) < 16:
            multiples.append(_add(multiples[-1], point))
        for digit in f"{scalar:x}":
            total = _add(_double(_double(_double(_double(total)))), multiples[int(digit, 16)])
        return _encode(total)
