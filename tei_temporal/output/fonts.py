"""The letters that a report needs, cut from a font on this computer, for readers without it."""

import base64
import io
import logging
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont

from tei_temporal.errors import SettingError
from tei_temporal.phrases import count, printable

# Those that follow the Medieval Unicode Font Initiative, by how their files are named.
_MUFI_FONTS = re.compile("junicode|palemonas|andron|cardo|leedsuni", re.IGNORECASE)
_PRIVATE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010fffd]")
# Letters above the line, medieval punctuation, and Latin Extended-D.
_MEDIEVAL = re.compile("[\u0363-\u036f\u1dc0-\u1dff\u2e00-\u2e7f\ua720-\ua7ff]")
_NO_EMBEDDING = 0x0002 | 0x0100 | 0x0200  # in fsType: restricted, not in part, bitmaps only


class Lettering(NamedTuple):
    """A style rule with the letters in it, and what to tell the reader. Either may be empty."""

    rule: str
    advice: str
    credit: str


def check_font(path: Path | None) -> None:
    """So that a wrong name does not wait for the analysis."""
    if path is not None:
        _opened(path).close()


def lettering(signs: Collection[str], named: Path | None) -> Lettering:
    """From the named font; or else, if any of the signs is medieval, from an installed one."""
    private = {sign for sign in signs if _PRIVATE.match(sign)}
    rare = private | {sign for sign in signs if _MEDIEVAL.match(sign)}
    font = _opened(named) if named else _best_installed(rare)
    if font is None:
        advice = (
            f"The texts have {count(len(private), 'private-use letter')}, which most fonts lack. "
            "If you see empty boxes, install the free font Junicode, or another MUFI font. A "
            "page that is made after that, or with --font, holds the letters itself."
        )
        return Lettering("", advice * bool(private), "")
    with font:
        name = printable(font["name"].getBestFamilyName() or "a font without a name")
        lacking = private - _letters(font)
        data = base64.b64encode(_cut(font, signs)).decode()
    advice = (
        f"The font {name} lacks {len(lacking)} of the private-use letters, which may show as "
        "empty boxes. If the edition has a font of its own, name it with --font."
    )
    return Lettering(
        f'@font-face {{ font-family: "Edition"; src: url(data:font/woff;base64,{data}); }}',
        advice * bool(lacking),
        f"The edition's letters are drawn from the font {name}.",
    )


def _opened(path: Path) -> Any:
    try:
        font = TTFont(io.BytesIO(path.read_bytes()), lazy=True, recalcTimestamp=False, fontNumber=0)
        forbidden = "OS/2" in font and font["OS/2"].fsType & _NO_EMBEDDING
        usable = _letters(font) and font["name"]
    except OSError as error:
        raise SettingError(f"Cannot open the font {path}: {error.strerror}.") from None
    except Exception:  # fontTools raises whatever a damaged table leads it to
        usable = False
    if not usable:
        raise SettingError(f"{path} cannot be read as a font. Name a .ttf, .otf or .woff file.")
    if forbidden:
        raise SettingError(f"The font {path} does not allow embedding. Name another with --font.")
    return font


def _letters(font: Any) -> set[str]:
    return set(map(chr, font.getBestCmap() or ()))


def _best_installed(rare: set[str]) -> Any:
    """The upright MUFI font that has most of these signs; None if none has any."""
    fonts = [(len(rare & _letters(font)), font) for font in _installed()] if rare else []
    most, best = max(fonts, key=lambda pair: pair[0], default=(0, None))
    return best if most else None


def _installed() -> Iterator[Any]:
    from matplotlib.font_manager import findSystemFonts

    for path in sorted(Path(name) for name in findSystemFonts()):
        if _MUFI_FONTS.search(path.name) and _is_regular(path):
            with suppress(SettingError):
                yield _opened(path)


def _is_regular(path: Path) -> bool:
    """A family has dozens of styles, and this is far quicker than reading their letters."""
    with suppress(Exception), TTFont(path, lazy=True, fontNumber=0) as font:
        style = font["OS/2"]
        is_italic = style.fsSelection & 1
        return (style.usWeightClass, style.usWidthClass) == (400, 5) and not is_italic
    return False


def _cut(font: Any, signs: Collection[str]) -> bytes:
    """As WOFF. Marks keep their places; no ligature or other form replaces what was written."""
    from fontTools.subset import Options, Subsetter

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it names each table that it drops
    # The names that are kept hold the font's copyright and licence.
    options = Options(layout_features=["mark", "mkmk"], hinting=False, name_IDs=["*"])
    cutter, output = Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=sorted(map(ord, {*signs, "◌"})))
    try:
        cutter.subset(font)
        font.flavor = "woff"
        font.save(output)
    except Exception as error:
        raise SettingError(f"The font is damaged ({error}). Name another with --font.") from None
    return output.getvalue()
