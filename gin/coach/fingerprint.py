"""A deal code's fingerprint. It is shown before the deal, and gives nothing away."""

from hashlib import sha256

DIGITS = 32
SHORT_DIGITS = 12  # the fewest that are accepted for a check


def digest(code: str) -> str:
    return sha256(f"gin/fingerprint/{code}".encode(errors="surrogatepass")).hexdigest()


def fingerprint(code: str) -> str:
    digits = digest(code)[:DIGITS]
    return " ".join(digits[start : start + 4] for start in range(0, DIGITS, 4))
