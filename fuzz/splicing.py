"""Fuzz the splicer with atheris: `python fuzz/splicing.py -max_total_time=180 -max_len=300`.

The input's bytes choose pieces of XML for a header, and an editor's addition to the annotated file.
A failure prints the file, which belongs in tests/headers/test_additions.py.
"""

import sys

import atheris
from lxml import etree

with atheris.instrument_imports(include=["tei_temporal"]):
    from tei_temporal.errors import FileError
    from tei_temporal.headers.editing import checked_edits
    from tei_temporal.headers.entries import Node
    from tei_temporal.headers.ownership import EditedAnnotation
    from tei_temporal.headers.scanning import scan_headers
    from tei_temporal.headers.splicing import annotation_edits, apply_edits, strip_edits
    from tei_temporal.tei.names import TEI
    from tei_temporal.tei.structure import own_headers

MINE = "Qz"  # in every addition, and in nothing that we write
ADDITIONS = [
    *(MINE, f"<{MINE}/>", f"<!--{MINE}-->", f"<?{MINE}?>", f"<![CDATA[{MINE}]]>", f"&{MINE};"),
    *(f' {MINE}="1"', f' xmlns:{MINE}="urn:a"', f' n="{MINE}"', f'<tt:flag key="{MINE}"/>'),
    *(f"<classCode>{MINE}</classCode>", f'<textClass n="{MINE}"/>', f" {MINE} "),
]
NAMES = ["fileDesc", "revisionDesc", "xenoData", "profileDesc", "teiHeader", "TEI", "p", "a\u1680b"]
ATTRIBUTES = [
    *("", "", " n='tei-temporal'", ' n = "tei-temporal"', " n='/'", ' a=">"', "\n", " "),
    *(""" a=" n='tei-temporal'" """, ' a="urn:x-tei-temporal:1"', " a\u1680n='tei-temporal'"),
]
BETWEEN = [
    *(" ", "\n", "\r\n", "\r", "\t", "\n  ", "\xa0", "\u2028", "\x85", "a", "]", ">", "'", '"'),
    *("<!-- </teiHeader> -->", "<!---->", "<!--\n-->", "<?a </teiHeader>?>", "&#32;", "&#13;"),
    *("<![CDATA[</teiHeader>]]>", "<![CDATA[]]>", "<![CDATA[ ]]>", f"&{MINE};", "&amp;", "&e;"),
]
DECLARATIONS = [
    *("<!-- it's ]> -->", "<?a ']>?>", "<!ENTITY f '<teiHeader/>]>'>", '<!ENTITY g "\'">', " "),
    *("<!ELEMENT p ANY>", "<!ATTLIST xenoData a CDATA '>'>", "<!ATTLIST classCode a CDATA 'b'>"),
]
PARSER = etree.XMLParser(resolve_entities=False, no_network=True)


def content(choose: atheris.FuzzedDataProvider, prefix: str, depth: int) -> str:
    """A few elements and what may stand between them."""
    pieces = []
    for _ in range(choose.ConsumeIntInRange(0, 4)):
        kind = choose.ConsumeIntInRange(0, 5)
        if kind < 3:
            pieces.append(choose.PickValueInList(BETWEEN))
        elif kind == 3:
            pieces.append(choose.ConsumeUnicodeNoSurrogates(3))
        else:
            pieces.append(element(choose, prefix, choose.PickValueInList(NAMES), depth + 1))
    return "".join(pieces)


def element(choose: atheris.FuzzedDataProvider, prefix: str, name: str, depth: int) -> str:
    """With one tag or two."""
    start = f"<{prefix}{name}{choose.PickValueInList(ATTRIBUTES)}"
    if depth > 3 or choose.ConsumeIntInRange(0, 3) == 3:
        return f"{start}/>"
    end = choose.PickValueInList(["", " ", "\n"])
    return f"{start}>{content(choose, prefix, depth)}</{prefix}{name}{end}>"


def document(choose: atheris.FuzzedDataProvider) -> str:
    """A file that is often well-formed."""
    prefix = choose.PickValueInList(["", "t:"])
    root = prefix + choose.PickValueInList(["TEI", "TEI.2", "teiCorpus"])
    subset = "".join(choose.PickValueInList(DECLARATIONS) for _ in range(2))
    start = choose.PickValueInList(["", "\ufeff", "<?xml version='1.0'?>"])
    before = choose.PickValueInList(["", "\n", "\r\n\t", "<!-- a -->"])
    return (
        f"{start}"
        f"<!DOCTYPE {root} [<!ENTITY {MINE} ' '><!ENTITY e 'a'>{subset}]>"
        f"<{root} xmlns='{TEI}' xmlns:t='{TEI}'>{before}{element(choose, prefix, 'teiHeader', 0)}"
        f"{content(choose, prefix, 1)}</{root}>"
    )


def annotated(text: str, native: bool, keys: list[str]) -> str:
    """With an annotation in each header, written anew."""
    interval = Node("interval", {"level": "0.50", "lower": "1", "upper": "3"})
    children = [
        Node("setting", {"key": "seed", "value": "0"}),
        Node("estimate", {"year": "2", "ownDateUsed": "false"}, [interval]),
        Node("flag", {"key": "improbable-date"}),
    ]
    entries = dict.fromkeys(keys, Node("document", {"textHash": "sha256:" + "0" * 64}, children))
    headers, p4 = scan_headers(text)
    edits = [
        edit
        for header in headers
        for edit in annotation_edits(text, header, entries, keys, native=native, p4=p4, force=True)
    ]
    return apply_edits(text, checked_edits(text, edits))


def stripped(text: str) -> str:
    """Without the annotations."""
    return apply_edits(text, checked_edits(text, strip_edits(text)))


def parsed(text: str) -> etree._Element | None:
    """None unless the text is well-formed."""
    try:
        return etree.fromstring(text.encode(), PARSER)
    except etree.XMLSyntaxError:
        return None


def one_input(data: bytes) -> None:
    """Annotating can be undone exactly. No addition is lost, and only one inside ours stops us."""
    choose = atheris.FuzzedDataProvider(data)
    native, keys = choose.ConsumeBool(), choose.PickValueInList([[""], ["1", "2"]])
    addition, share = choose.PickValueInList(ADDITIONS), choose.ConsumeIntInRange(0, 4095) / 4096
    text = document(choose)
    if (tree := parsed(text)) is None:
        return
    try:
        assert len(scan_headers(text)[0]) == len(own_headers(tree))
        try:
            new = annotated(text, native, keys)
        except EditedAnnotation:
            assert "urn:x-tei-temporal" in text
            return
        assert parsed(new) is not None
        assert stripped(new) == stripped(annotated(new, not native, keys)) == text
        place = int(share * len(new))
        if parsed(text := new[:place] + addition + new[place:]) is None:
            return
        ours = [span for header in scan_headers(new)[0] for span in header.children if span.ours]
        for change in (stripped, lambda old: annotated(old, not native, keys)):
            try:
                changed = change(text)
            except FileError:
                assert any(span.start < place < span.end for span in ours)
                continue
            assert changed.count(MINE) >= text.count(MINE)
            assert parsed(changed) is not None
    except Exception:
        print(ascii(text), file=sys.stderr)
        raise


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
