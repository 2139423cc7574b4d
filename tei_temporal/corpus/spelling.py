"""A text without all that transcribers decide differently: letter forms, case, marks and stops."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

# The sign for "autem", E8A3, has neither a letter nor any kin, and so is not listed. F2E5 is not in
# the recommendation, but editions use it for a d with a flourish.
_LETTERS = """
0: F1BD;
a: E004 E00A E010 E025 E02C E033 E404 E40A E410 E41D E41F E425 E42C-E42E E433 E8D5 E8E0-E8E1 EAF0
   EBF4-EBF5 EEE0 F13A F200-F203 F214-F215;
b: E044 E444 E44D EBD0 EEE1 EF25 F055-F057 F059-F05A F05C-F05F F062-F063;
c: E066 E076 E466 E476 EEE2 F053 F106 F198 F23F F2FE-F2FF F7B5;
d: E077 E477 E491 EBB2 EBD1-EBD2 EEE3-EEE4 EF26 F096-F097 F099-F09D F09F F159 F193 F2E5 F7B6;
e: E099 E0B7 E0BC E0C8 E0D1 E0E1 E0E8-E0EC E41A E498-E499 E49F E4B7 E4BC E4C8 E4CD E4CF E4D1
   E4E1-E4E2 E4E8-E4EC E8E2-E8E3 EAF3 EBF2-EBF3 EEE6 F0C2 F10A F217-F21A;
f: E0EE E0F0 E3E5 E4EE E4F0 E7E5 EBB3-EBB4 EBD3-EBD7 EEE7 EEFF F0B7-F0B8 F194 F207 F21B-F21C;
g: E101 E501 EEE8 EF20 EF27 F0C4 F10E F196 F21D-F21F;
h: E116 E516-E517 EBDA EEE9 F064-F06F F074 F0C3 F0DA F110 F23A;
i: E12A E135 E137 E143 E150 E52A E535 E537 E543 E548 E54A-E54B E550 E8A1 E8AD E8E4-E8E6 EBF6-EBF7
   EEEA EEFD F220;
j: E151-E154 E15C E162-E163 E551-E554 E562-E563 E8A2 E8E7 EBE2-EBE3 EEEB EEFE;
k: E168 E568 E7C3 EBDB EEEC F075-F07F F0B9 F0BE-F0BF F195 F208-F209 F221;
l: E19E E58C E596 E59E E5A4 E5B1 EBDC EEED EF28 F0BA-F0BB F222 F7B4;
m: E1B8 E1D2 E5B8 E5C5 E5D2 E8E8 EBB5-EBB6 EBDD EEEE EF29 F11A F223-F226 F23C-F23E;
n: E1DC E5D7 E5DC E5EE E7B2 EEEF EF21 EF2A F19A F228-F22B;
o: E208 E20C E21B E22D E244 E246 E24F E252-E253 E255 E257 E3D3-E3D4 E608 E60C E60E E61B E62C-E62D
   E637 E643-E647 E64F E652-E653 E655 E657 E7CC E7D3-E7D4 E8D7 E8E9 EBB7-EBB8 EBC4-EBC7 EBCD-EBCE
   EBDE-EBE1 EBEC-EBEF EBF8-EBFD EEF0 F0C7;
p: E268 E26D E665 E668 E66D EBCF EEF1;
q: E282 E288 E681-E682 E688 E68B E8B4 EEF2 EF0C F22C;
r: E6A3 E7C1 E7E4 E8EA EBB9 EEF3 EF22 EF2B F054 F19B;
s: E79E E7C2 E8B7-E8B8 EBAF EEDF EEF4 EF23 EF2C F0BC F126-F128;
t: E2E2 E2EE E6E2 E6EE EEF5 EF24 EF2D F093-F094 F199;
u: E309 E30B E315 E317 E324 E32B E32D E331 E709 E70B E715 E717 E724 E727 E72B-E72D E731 E8EB-E8ED
   EBBF EBFE-EBFF EEF7;
v: E33A-E33B E342 E34B-E34E E3E6-E3E7 E73A-E73B E742-E743 E74B-E74F E7E6-E7E7 E8BA-E8BC EBBA-EBBB
   EEF8 F0C5 F1BE F7B2;
w: E350 E353 E357 E750 E753-E754 E757 E8F0-E8F3 EEF9;
x: E8BD-E8BE E8CE EEFA EF11 F1BF F232 F7B3;
y: E373 E375-E376 E37C E384-E385 E773 E775-E776 E77B-E77C E781 E784-E785 EEFB F233;
z: EEFC F238;
æ: E036 E03A E03D E03F-E043 E436 E43A E43D E43F-E443 E8D1 E8D3 EAF1 EBEA-EBEB EFA1 EFAE EFDB-EFDC
   F204;
ð: E08F E48F EEE5 F0A7-F0A8 F0AA-F0AC F0AE-F0AF F0D8-F0D9;
þ: E337 E39F E737 E79F E7A2 EEF6 EF15 F084-F087 F089-F08A F08E-F08F F149;
œ: E259 E25D E260 E262 E659 E65D E660 E662 EBC8-EBC9 EFDD;
⁊: F142 F158 F1A7;
ꝫ: F1AC;
ꝯ: F1A5-F1A6;
aa: EFA0 EFDF-EFE1 EFEA-EFEB EFEE-EFEF EFF2-EFF3 EFFE-EFFF; af: EFA3-EFA4; ag: EFA5; al: EFA6;
an: EFA7-EFA8; ao: EAF2 EBC0-EBC1 EFDE EFE2-EFE3 EFF4-EFF5 F205-F206; ap: EFA9; ar: EFAA-EFAB;
au: EFE4-EFE5 EFF6-EFF7; av: EBB0-EBB1 EBC2-EBC3 EBF0-EBF1 EFA2 EFE6-EFE7 EFF8-EFF9 F0DF;
ay: EFF0-EFF1 EFFA-EFFB; aþ: EFAC; bb: EEC2; bg: EEC3; ch: F1BB; ck: EEC4; ct: EEC5; dd: EEC6;
dv: F0DC F0DE; ea: EBBD; eu: EBBE; ey: EEC7; fa: EEC8; fft: EECE; ffy: EECF; fj: EEC9; fo: F1BC;
fr: EECA; ft: EECB; fty: EED0; fu: EECC; fy: EECD; gd: EED2-EED3; gg: EED1; go: EEDE; gp: EAD2;
gr: EAD0; gv: F0DD; gð: EED4; hr: E8C2-E8C3; hs: E7C7 EBAD; iz: F239; kr: E8C5; ks: E7C8 EBAE;
ll: F4F9; lz: EADC; ns: EED5; oc: EFAD; oo: EBE4-EBE5 EFE8-EFE9 EFEC-EFED EFFC-EFFD;
or: E8AE EFB9; oꝝ: EFBA-EFBB; pp: EBE6-EBE7 EED6-EED7 EEDD; qr: E8B3; qv: EAD1; qꝫ: E8BF;
sa: EBA0; sch: F4FA; sh: EBA1; si: EBA2; siz: EADE; sj: F4FB; sk: F4FC; sl: E8AF EBA3 F4E8 F4F7;
so: EBA4; sp: EBA5; ss: EBA6 F4FD; ssi: EBA7; ssk: F4FE; ssl: EBA8; sst: F4FF; st: EADA;
sti: EBA9; str: EBAA; su: EBAB; sv: EBAC; sz: EADD; tr: EED8; tt: EED9-EEDA; ty: EEDB; tz: EEDC;
ue: E8C8; uu: E8C6-E8C7 EFD8-EFD9; yy: EBCA-EBCB EBE8-EBE9; þr: E8C1; þs: E734-E735
"""

# Combining marks and letters, stops, and the symbols of money, weight, metre and liturgy.
_NO_LETTERS = """
E8DA-E8DF F00A-F00D F012-F013 F016-F017 F01C F01F F025 F02A-F02B F02F-F033 F036 F038 F03A-F040
F0C8-F0CF F130 F135-F136 F13E-F13F F153 F160-F161 F1C0-F1C2 F1C5 F1C7-F1C8 F1CA F1CC F1D2
F1DA-F1DB F1E0-F1E8 F1EA F1EC F1F0-F1F2 F1F4-F1F5 F1F7-F1FC F2D8-F2E4 F2E6-F2FB F2FD F700-F70C
F714-F71C F72E F800
"""

# What a typist or a word processor chooses, and no scribe did.
TYPOGRAPHIC = {
    **dict.fromkeys("‘’‚‛‹›ʼʻʹ′´`᾽᾿", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""),
    "…": "...",
}
_ONE_LETTER = str.maketrans("vj", "ui")
# As in LATIN SMALL LETTER INSULAR D, … LETTER R ROTUNDA and … LETTER P WITH FLOURISH.
_FORM_OF = re.compile(r"LATIN .*?LETTER (?:[A-Z-]{2,} )*?([A-Z])(?: |$)")
# Unicode neither takes these apart nor names them in that way. It counts the Tironian et as a stop.
_STANDARD = """
ꜳ:aa ꜵ:ao ꜷ:au ꜹ:av ꜻ:av ꜽ:ay ỻ:ll ꝏ:oo ᵫ:ue ꝡ:vy ᴁ:æ ẟ:d ᴆ:ð ɶ:œ ꝩ:v ꝥ:þ ꝧ:þ
ꝱ:d ꝲ:l ꝳ:m ꝴ:n ꝵ:r ꝶ:r ꝷ:t ⁊:⁊ ⹒:⁊
"""


# The base letters of the private-use characters of the Medieval Unicode Font Initiative.
#
# The code points are those of the MUFI character recommendation 4.0 (https://mufi.info) and its
# additions up to 2020. The letters follow from the characters' names. An abbreviation is never
# expanded: its sign gives the letter that bears it, or else its kin in standard Unicode.


def _signs(ranges: str) -> Iterator[str]:
    for codes in ranges.split():
        first, _, last = codes.partition("-")
        yield from map(chr, range(int(first, 16), int(last or first, 16) + 1))


BASE_LETTERS = dict.fromkeys(_signs(_NO_LETTERS), "") | {
    sign: letters.strip()
    for letters, ranges in (entry.split(":") for entry in _LETTERS.split(";"))
    for sign in _signs(ranges)
}


# Plain spelling.


_BASE_LETTERS = BASE_LETTERS | {entry[0]: entry[2:] for entry in _STANDARD.split()}


def plain_sign(sign: str) -> str:
    """'ꝺ' is 'd', 'V' is 'u' and 'ﬅ' is 'st'. A mark or a stop is nothing.

    A private-use sign gives its letters in MUFI. Any other stays, so that it matches only itself.
    """
    if sign.isspace():
        return " "
    parts = unicodedata.normalize("NFKD", sign.casefold()).casefold()
    return unicodedata.normalize("NFC", "".join(map(_base_letters, parts)).translate(_ONE_LETTER))


def is_private(sign: str) -> bool:
    """Whether it is one character of Unicode's private-use areas."""
    return len(sign) == 1 and unicodedata.category(sign) == "Co"


def _base_letters(sign: str) -> str:
    if sign in _BASE_LETTERS:
        return _BASE_LETTERS[sign]
    if unicodedata.category(sign)[0] in "LNM" and not unicodedata.combining(sign):
        form = _FORM_OF.match(unicodedata.name(sign, ""))
        return form[1].lower() if form else sign
    return sign if is_private(sign) else ""


class Spelling(dict[int, str]):
    """Rewrites some signs, and if `plain`, then writes all plainly.

    It fills itself as a table for `str.translate`.
    """

    def __init__(self, rewritten: Mapping[str, str], plain: bool) -> None:
        super().__init__()
        self.rewritten, self.plain = rewritten, plain
        # With NUL, since a class may not be empty.
        self._changing = re.compile(f"[\0{re.escape(''.join(rewritten))}]")

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        signs = " " if sign.isspace() else self.rewritten.get(sign, sign)
        return self.setdefault(code, "".join(map(plain_sign, signs)) if self.plain else signs)

    def of(self, text: str) -> str:
        """With single spaces between its words. A text of which nothing would be left stays."""
        # Where few signs change, to seek them is quicker than to translate all.
        spelt = text.translate(self) if self.plain or self._changing.search(text) else text
        return " ".join(spelt.split()) or text


PLAIN_SPELLING = Spelling({}, plain=True)
