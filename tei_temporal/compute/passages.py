"""The paper's length normalisation: long texts are cut to about the length of the rest."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct, field

_ROUNDING = 100  # so that editing one file seldom moves the length, and every model with it


class Passages(Struct, frozen=True):
    """Texts over `limit` are cut to `length`. A limit of 0 cuts none."""

    limit: int = field(name="longest whole text")
    length: int = field(name="passage length")
    seed: int = field(name="seed")

    @classmethod
    def fit(cls, lengths: Sequence[int], limit: int, length: int | None, seed: int) -> "Passages":
        """Without a `length`, it is about the mean of the texts within the limit."""
        rest = [n for n in lengths if n <= limit]
        mean = round(sum(rest) / len(rest) / _ROUNDING) * _ROUNDING if rest else limit
        return cls(limit, length or min(max(mean, _ROUNDING), limit), seed)

    def of(self, text: str) -> str:
        """One unbroken passage, placed by the seed and by the text's own content."""
        if not self.limit or len(text) <= max(self.limit, self.length):
            return text
        digest = hashlib.sha256(f"{self.seed} {text}".encode()).digest()
        start = int.from_bytes(digest[:8]) % (len(text) - self.length + 1)
        return text[start : start + self.length]


def without_last_fifth(text: str) -> str:
    """The text as an undated document would have it: a dating clause comes at the end."""
    return text[: len(text) - len(text) // 5]
