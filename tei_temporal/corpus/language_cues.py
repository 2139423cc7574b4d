"""A text's language and age, as far as its commonest words and its letters show them.

Libraries that identify languages know modern ones only, and name one for any text. Here a text
in none of the listed languages has to come out as unknown.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from tei_temporal.corpus.languages import language_key, language_name

OTHER = "mis"  # ISO 639's code for a language that goes unnamed
ENOUGH_WORDS = 25  # for one text to show its language
_FUNCTION_WORDS = {
    "la": """et in ad cum de ex per pro ab ut quod qui que quae quam quibus non nec sed vel uel seu
        sive siue ac atque est sunt esse nos nobis ego eius eorum hec haec hoc huius omnibus
        omnes nostri nostro nostre nostrum nostris suis sue suo sub super inter apud anno domini
        dei datum actum item etiam autem enim tam sicut vero uero si testes salutem""",
    "en": """the of and to in that is was with for his her their by from which this it be are we
        our have has had all an at on not who they you my shall will been its he she as or""",
    "de": """der die das und den dem des von zu mit ein eine einen einem einer ist im für auf dass
        daß sich nicht wir ich sie er es an in am aus bei nach über wird werden hat haben als
        auch vom zum zur seine seiner seinen ihre wie oder vnd vnde daz ze""",
    "fr": """le la les de des du et à au aux en un une que qui dans pour par sur est sont nous il
        elle ils son sa ses ce cette ces ne pas avec leur l d qu je vous tous ont été""",
    "it": """il lo la le gli i di del della delle dei degli e che in un una per con da dal al alla
        ai nel nella è sono non si suo sua noi questo questa ha a tutti""",
    "es": """el la los las de del y que en un una por con para al es son su sus se no lo como este
        esta nos a todos ha fue""",
    "pt": "o os as do da dos das de e que em um uma por com para ao não seu sua no na é foi",
    "nl": """de het een van en in dat die te op aan met voor is zijn door bij wij ik niet ook
        naar uit hun haar wordt heeft deze dit tot ende""",
    # Danish, Norwegian and Swedish share too many of them to be told apart.
    "da": """og och at att i af av til till en ett et den det der som med for för på er är har vi
        jeg jag han hun hon sin sit sine ikke inte de om fra från var alle alla oc ok""",
    "is": "ok og at er þat það þa þá hann hon hún sem til um við með var þeir þeim eigi ek ég á í",
    "pl": "i w z na się do nie że jest od przez dla oraz po jego który która we ze",
    "cs": "a v se na je že s z do ve pro jeho který která od po za jsou byl ze",
    "hu": "a az és hogy nem egy is meg volt van mint által szerint vagy pedig",
    "fi": "ja on että ei se hän oli ovat joka kanssa sekä hänen mutta kuin myös",
}
_LANGUAGES_OF: dict[str, list[str]] = defaultdict(list)
for _language, _listed in _FUNCTION_WORDS.items():
    for _word in _listed.split():
        _LANGUAGES_OF[_word].append(_language)

# The languages that a text may be taken for, by the codes and names of their kin and older stages.
_KIN = {
    "la": "la latin",
    "de": "de gmh goh gml nds gsw osx bar deutsch german",
    "nl": "nl dum odt gml nds dutch nederlands",
    "en": "en enm ang sco english",
    "fr": "fr fro frm xno pro oc français french",
    "it": "it vec nap scn italian",
    "es": "es osp ca an spanish castellano",
    "pt": "pt gl portug",
    "da": "da sv no nb nn non gmq dansk svensk norsk danish swedish norw",
    "is": "is non fo no norse norrøn icelandic",
    "grc": "grc el gkm greek",
    "he": "he hbo arc yi hebrew",
    "ru": "ru cu orv uk bg sr be mk slav",
    "ar": "ar fa ota arab",
    "zh": "zh lzh ja chinese",
}
_SCRIPTS = {"GREEK": "grc", "HEBREW": "he", "CYRILLIC": "ru", "ARABIC": "ar", "CJK": "zh"}
_ANCIENT_WITH_TWO_LETTERS = ("la", "sa", "cu", "pi", "ae")
_OLD_LETTERS = re.compile("[ſ⁊ʒȝƿẜẝ\u0363-\u036f\u1dd1-\u1df4\ua730-\ua7ff\ue000-\uf8ff]")
_OLD_WORDS = re.compile(
    r"""v[nmpf]\w*|daz|ze|unnd?e|unnd|uff?|sint|dhein\w*|brieff\w*|thun|seyn|bey|ouch|hant|disen?
    |oc|ok|thet|thenne|thette|ther|eller[ei]|wij?|ieg|iach|aff|meth|[þð]\w+
    |ende|ghe\w+|hath|doth|haue|euer\w*|sayde?|shal|whiche|wyth|ye
    |roy|faict\w*|estre|nostres?|ledict|ladicte|sçav\w+|avoit|estoit|ceulx|auoir""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")


def words_of(text: str) -> list[str]:
    """The words in small letters, without numbers."""
    return _WORD.findall(text.casefold())


def guess_language(words: Sequence[str]) -> str:
    """A language's code, or '' unless one stands out."""
    initials = [word[0] for word in words[:60] if not word[0].isascii()]
    scripts = Counter(unicodedata.name(initial, "?").split()[0] for initial in initials)
    for script, language in _SCRIPTS.items():
        if 2 * scripts[script] > len(words[:60]):
            return language
    # The syllables of chant, or the letters of a cipher, are some language's small words.
    if sum(len(word) > 4 for word in words) < 0.15 * len(words):
        return ""
    hits: Counter[str] = Counter()
    different: dict[str, float] = defaultdict(float)
    for word, number in Counter(words).items():
        for language in _LANGUAGES_OF.get(word, ()):
            hits[language] += number
            if len(word) > 1:  # a letter may as well be an abbreviation, as in inscriptions
                different[language] += 1 / len(_LANGUAGES_OF[word])
    ranked = sorted(different, key=lambda language: -different[language])
    if not ranked:
        return ""
    best, second = ranked[0], different[ranked[1]] if ranked[1:] else 0
    least = 0.07 if best == "la" else 0.15  # Latin has endings where others have words
    clear = different[best] >= max(1.2, 1.4 * second) and hits[best] >= least * len(words)
    return best if clear else ""


def cannot_be(language: str, words: Sequence[str]) -> bool:
    """Whether a text of some length has next to none of a listed language's commonest words."""
    hits = sum(language in _LANGUAGES_OF.get(word, ()) for word in words)
    return language in _FUNCTION_WORDS and len(words) >= ENOUGH_WORDS and hits <= 0.025 * len(words)


def is_prose(text: str) -> bool:
    """As against a list of names or shelf marks, which is in no language either."""
    tokens = text.split()
    listed = sum(token[0].isupper() or token[0].isdigit() for token in tokens)
    return len(tokens) >= 8 and listed < 0.4 * len(tokens)


def looks_old(text: str, words: Sequence[str], language: str) -> bool:
    """Whether it has more old letters and spellings than a quoted name or two would bring."""
    old_forms = len(_OLD_LETTERS.findall(text))
    if language not in ("la", ""):  # the list is of vernacular spellings
        old_forms += sum(bool(_OLD_WORDS.fullmatch(word)) for word in words)
    return old_forms >= max(2, 0.03 * len(words))


def code_of(name: str) -> str:
    """A language's key, without region or script; '' if it names none."""
    code = language_key(name).partition("-")[0]
    return "" if code in ("und", "mul", "zxx") else code


def shown(code: str) -> str:
    """A language as the evidence names it."""
    return "another language" if code in ("", OTHER) else language_name(code)


def are_kin(one: str, other: str) -> bool:
    """Whether text in one might be taken for the other, as Middle High German for German."""
    return one == other or bool(_families(one) & _families(other))


def is_ancient(code: str) -> bool:
    """Whether it is a language that sources are in, and today's editors' prose is not."""
    # ISO 639 gives two letters to each language that editors write in.
    return code in _ANCIENT_WITH_TWO_LETTERS or (len(code) > 2 and code != OTHER)


@cache
def _families(code: str) -> set[str]:
    return {
        family
        for family, names in _KIN.items()
        if any(name == code or (len(name) > 3 and name in code) for name in names.split())
    }
