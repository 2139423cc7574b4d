"""What the words in `type`, `rend`, `xml:id` and headings say of an element."""

import re
import unicodedata
from functools import lru_cache

from tei_temporal.tei.names import XML_ID, XML_LANG, Element

# Each attribute as an XPath names it, the most telling first.
_ATTRIBUTES = {
    **{name: name for name in ("type", "subtype", "rend", "rendition", "ana", "function")},
    XML_LANG: "xml:lang",
    XML_ID: "xml:id",
    **{name: name for name in ("lang", "id", "n", "resp", "place", "hand", "style")},
}
_PLAIN = re.compile(r"[\w .:#-]{1,60}")


class Words:
    """Words in several languages, without accents. One that ends in * is a stem."""

    def __init__(self, listed: str) -> None:
        self._whole = {word for word in listed.split() if not word.endswith("*")}
        self._stems = tuple(word[:-1] for word in listed.split() if word.endswith("*"))

    def found_in(self, label: str) -> bool:
        """Whether any word of the label is one of these."""
        return any(w in self._whole or w.startswith(self._stems) for w in _words(label))


EDITORIAL = Words(
    """translat* transl trad traduc* traduz* ubersetz* uebersetz* ubertragung* vertal* oversaet*
    oversat* oversett* oversaett* tlumacz* preklad* thyding* paraphras* modernis* moderniz*
    summary summaries abstract synopsis regest* kopfregest* kurzregest* vollregest* resume*
    resumen riassunto sommaire sommario samenvatting sammendrag sammanfattning zusammenfassung*
    inhaltsangabe analyse comment* kommentar* comentario* apparat* bibliogra* literatur*
    editorial headnote footnote* anmerkung* vorbemerkung* tradition tradizione tradicion
    uberlieferung* ueberlieferung* overlevering dorsal* dorsual* dorso dorse tergal* tergo
    endorse* ruckvermerk* rueckvermerk* archiv* arkiv* archief* provenan* provenien* shelfmark"""
)
# The source has such parts too: a charter's witnesses, a scribe's rubric.
PERHAPS_EDITORIAL = Words(
    """witness* wit textzeug* zeugen temoin* testimon* note notes nota notiz* notice* verso back
    ruckseite rueckseite vermerk* intro* einleitung* description beschreibung* remark* trans tr
    modern editor later stamp* stempel* signatur* head heading argument bibl sources inhalt"""
)
SOURCE = Words("transcri* transkri* trascri* edition original* orig tenor volltext diplomatic")
DOCUMENT = Words(
    """charter* charte* carta* letter* lettre* brief* brev* epist* urkunde* oorkonde* diplom*
    deed* act acte akte acta doc document* dokument* inscription* inschrift* record item entry writ
    will testament* instrument* privileg* bull*"""
)
CHAPTER = Words(
    """chap* kapit* capit* cap hoofdstuk book buch liber livre libro bok bog boek part pars teil
    partie parte canto annal* year jahr textpart page"""
)
DATE = Words("date dated dating datum datierung* dato data fecha year jahr anno annee ar aar when")
OF_WRITING = Words(
    """orig* issue* writ* creat* compos* sent ausstell* ausgestellt entsteh* abfass* redact*
    given udsted* doc document* charter letter"""
)
NOT_OF_WRITING = Words(
    """electron* digit* encod* online publi* print* druck* edit* edizion* ausgabe reprint revis*
    updat* modif* change* access* retriev* download* transcri* transkri* found find* fund*
    discover* decouv* trouv* rinven* ritrov* hallazgo excavat* ausgrab* observ* autops* seen
    acqui* erwerb* purchas* catalog* katalog* record* scan* photo* foto* restor* bind* birth
    death born died receiv* copy copied kopie abschrift vidim* translat* mention* bibliogra*
    literatur* provenan* dors* endors* archiv* comment* apparat* tradition uberlieferung*"""
)
NOT_ABOUT_THE_DOCUMENT = Words(
    """bibliogra* literatur* provenan* dors* endors* archiv* comment* kommentar* apparat* tradition
    uberlieferung* ueberlieferung* druck* print* editions translat* receiv*"""
)


def is_plain(value: str) -> bool:
    """Whether the value is safe to put into an XPath and a shell."""
    return bool(_PLAIN.fullmatch(value))


def attributes(element: Element) -> list[tuple[str, str]]:
    """Its telling attributes whose values are plain."""
    given = element.attrib
    return [
        (name, given[key])
        for key, name in (_ATTRIBUTES.items() if given else ())
        if key in given and is_plain(given[key])
    ]


def label_of(element: Element) -> str:
    """The values of the attributes that may say what it is."""
    others = ("xml:lang", "lang", "style", "hand")
    return " ".join(value for name, value in attributes(element) if name not in others)


@lru_cache(maxsize=4096)
def _words(label: str) -> list[str]:
    """`Kopf-Regest`, `kopfRegest` and `kopf_regest_2` are alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).casefold()
    spaced = spaced.replace("æ", "ae").replace("ø", "o").replace("þ", "th").replace("ł", "l")
    bare = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", bare)
