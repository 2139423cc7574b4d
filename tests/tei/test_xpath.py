"""The settings that are XPaths."""

from support import read, tei


def test_xpaths(tmp_path):
    entry = (
        "<div type='charter' n='{}' ana='{}'><head>Summary</head><p "
        "xml:lang='la'>a<seg>b</seg></p></div>"
    )
    edition = read(
        tmp_path,
        tei(entry.format("c. 1300", "copy") + entry.format(1310, "")),
        document="//div[@type='charter' and (4 div 2) * 1 = 2]",
        text="p",
        date="@n",
        language="tei:p/@xml:lang",
        copy="@ana = 'copy'",
        drop=[".//seg"],
        metadata={"summary": "head"},
    )
    assert [
        (d.id, d.text, d.date.span, d.copy, d.language, d.metadata) for d in edition.documents
    ] == [
        ("a.xml#1", "a", (1290, 1310), True, "la", {"summary": "Summary"}),
        ("a.xml#2", "a", (1310, 1310), False, "la", {"summary": "Summary"}),
    ]


def test_an_xpath_that_matches_nothing_is_reported(tmp_path):
    edition = read(tmp_path, tei("<p>a</p><seg>b</seg>"), drop=["//sge"], date="//origDat")
    date, drop = (notice.message for notice in edition.notices if notice.kind == "idle-xpath")
    assert "//origDat" in date
    assert "//sge" in drop
    assert "'seg'" in drop


def test_a_union_is_tried_on_every_document_if_one_branch_is_relative(tmp_path):
    xml = tei("<div><p>a</p></div><div><p>b</p><seg>c</seg></div>")
    edition = read(tmp_path, xml, document="//div", drop=["//sic | seg"])
    assert [d.text for d in edition.documents] == ["a", "b"]
    assert "idle-xpath" not in {notice.kind for notice in edition.notices}
