"""PAGE XML and ALTO. The texts that are written here are invented."""

import pytest
from support import corpus, run, write

import tei_temporal as tt
from tei_temporal.readers import check_reader
from tei_temporal_pages import Alto, PageXml

PAGE = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
ALTO = "http://www.loc.gov/standards/alto/ns-v4#"


def said(text, more=""):
    return f"<TextEquiv {more}><Unicode>{text}</Unicode></TextEquiv>"


def line(text, custom="", inside=""):
    return f"<TextLine custom='{custom}'>{inside}{said(text) if text else ''}</TextLine>"


def region(inside, more=""):
    return f"<TextRegion {more}>{inside}</TextRegion>"


def page(inside):
    return f"<PcGts xmlns='{PAGE}'><Page>{inside}</Page></PcGts>"


def plain_page(text):
    return page(region(line(text)))


def block(*lines, more=""):
    strings = (
        "".join(w if "<" in w else f"<String CONTENT='{w}'/>" for w in line_text)
        for line_text in lines
    )
    return f"<TextBlock {more}>{''.join(f'<TextLine>{s}</TextLine>' for s in strings)}</TextBlock>"


def alto(inside, before="", margin=""):
    layout = f"<Layout><Page>{margin}<PrintSpace>{inside}</PrintSpace></Page></Layout>"
    return f"<alto xmlns='{ALTO}'>{before}{layout}</alto>"


def read(folder, **options):
    return tt.read(folder, keep_short=True, cache=False, **options)


WORDS = "".join(f"<Word>{said(word)}</Word>" for word in ("terra", "nostra"))
ORDER = """<ReadingOrder><OrderedGroup><RegionRefIndexed index='1' regionRef='a'/>
    <RegionRefIndexed index='0' regionRef='b'/></OrderedGroup></ReadingOrder>"""
TAGS = "<Tags><OtherTag ID='t' LABEL='MarginTextZone:note'/></Tags>"
HALF = "<String CONTENT='{}' SUBS_TYPE='HypPart{}' SUBS_CONTENT='nostra'/>"
ONE_TEXT = {
    "by region, line and word": page(
        region(line("terra nostra", inside=WORDS) + said("terra nostra"))
    ),
    "by word alone": page(region(line("", inside=WORDS))),
    "by region alone": page(region(line("") + said("terra\nnostra"))),
    "reading order": page(
        ORDER + region(line("nostra"), "id='a'") + region(line("terra"), "id='b'")
    ),
    "numbered lines": page(
        region(line("nostra", "readingOrder {index:1;}") + line("terra", "readingOrder {index:0;}"))
    ),
    "two readings": page(
        region(line("", inside=said("tena", "index='2'") + said("terra nostra", "index='1'")))
    ),
    **{f"split by {s}": page(region(line(f"terra nos{s}") + line("tra"))) for s in "-¬=⸗"},
    **{
        kind: page(region(line("xii"), kind) + region(line("terra nostra")))
        for kind in (
            *(f"type='{name}'" for name in ("marginalia", "page-number", "header")),
            "custom='structure {type:RunningTitleZone;}'",
        )
    },
    "with a prefix": plain_page("terra nostra")
    .replace("<", "<pc:")
    .replace("<pc:/", "</pc:")
    .replace("xmlns", "xmlns:pc"),
    "alto": alto(block(["terra"], ["nostra"])),
    "alto, hyphen": alto(block(["terra", "nos", "<HYP CONTENT='-'/>"], ["tra"])),
    "alto, halves": alto(block(["terra", HALF.format("nos", 1)], [HALF.format("tra", 2)])),
    "alto, chain": alto(
        block(["nostra"], more="ID='a'") + block(["terra"], more="ID='b' IDNEXT='a'")
    ),
    "alto, order": alto(
        block(["nostra"], more="ID='a'") + block(["terra"], more="ID='b'"),
        "<ReadingOrder><OrderedGroup><ElementRef REF='b'/><ElementRef REF='a'/></OrderedGroup>"
        "</ReadingOrder>",
    ),
    "alto, tag": alto(block(["nota"], more="TAGREFS='t'") + block(["terra", "nostra"]), TAGS),
    "alto, margin": alto(
        block(["terra", "nostra"]), margin=f"<TopMargin>{block(['7'])}</TopMargin>"
    ),
}


@pytest.mark.parametrize("xml", ONE_TEXT.values(), ids=ONE_TEXT)
def test_every_way_to_write_it_gives_one_text(tmp_path, xml):
    assert [d.text for d in read(write(tmp_path / "a.xml", xml)).documents] == ["terra nostra"]


@pytest.mark.parametrize(
    "xml",
    [
        page(region(line("\U00010330 dns rex", "abbrev {offset:3; length:3; expansion:dominus;}"))),
        alto(
            block(
                [
                    "\U00010330",
                    "<String CONTENT='dns' SUBS_TYPE='Abbreviation' SUBS_CONTENT='dominus'/>",
                    "rex",
                ]
            )
        ),
    ],
)
def test_tagged_abbreviations_make_two_levels(tmp_path, xml):
    write(tmp_path / "deed/1.xml", xml)
    write(tmp_path / "deed/2.xml", plain_page("dedit"))
    texts = [
        read(tmp_path, level=level).documents[0].text[2:] for level in ("facsimile", "diplomatic")
    ]
    assert texts == ["dns rex dedit", "dominus rex dedit"]


def text_of(tmp_path, xml, level="diplomatic"):
    [document] = read(write(tmp_path / "a.xml", xml), level=level).documents
    return document.text


def word(text, more="", inside=""):
    return f"<Word {more}>{said(text)}{inside}</Word>"


def string(text, more):
    return f"<String CONTENT='{text}' {more}/>"


def half(text, n, whole):
    return string(text, f"SUBS_TYPE='HypPart{n}' SUBS_CONTENT='{whole}'")


def boxed(text, left, top, right, bottom, custom=""):
    return line(text, custom, f"<Coords points='{left},{top} {right},{bottom}'/>")


def cell(text, row, column):
    return f"<TableCell row='{row}' col='{column}'>{line(text)}</TableCell>"


def tags(kind="OtherTag", **labels):
    inside = "".join(f"<{kind} ID='{name}' LABEL='{label}'/>" for name, label in labels.items())
    return f"<Tags>{inside}</Tags>"


def abbreviation(offset, length, expansion):
    return f"abbrev {{offset:{offset}; length:{length}; expansion:{expansion};}} "


INITIAL = "type='drop-capital'"
STRUCK = "<TextStyle strikethrough='true'/>"
READINGS = {
    "a drop capital": (page(region(line("T"), INITIAL) + region(line("erra"))), "Terra"),
    "one typed twice": (page(region(line("T"), INITIAL) + region(line("Terra"))), "Terra"),
    "one with no line": (page(region(line("terra")) + region(line("A"), INITIAL)), "terra A"),
    "a whole line of that type": (
        page(region(line("Terra"), INITIAL) + region(line("nostra"))),
        "Terra nostra",
    ),
    "one that is a word": (
        page(
            "<Relations><Relation type='link'><SourceRegionRef regionRef='o'/></Relation>"
            "</Relations>" + region(line("O"), f"id='o' {INITIAL}") + region(line("terra"))
        ),
        "O terra",
    ),
    "one that is sorted last, beside a rubric": (
        page(
            region(
                boxed("finis", 0, 0, 900, 40)
                + boxed("de agro", 110, 50, 900, 90, "structure {type:HeadingLine;}")
                + boxed("erra", 110, 100, 900, 140)
                + boxed("nostra", 105, 150, 900, 190)
            )
            + region(boxed("T", 0, 50, 100, 200), INITIAL)
        ),
        "finis de agro Terra nostra",
    ),
    "a table by rows": (
        page(f"<TableRegion>{cell('a', 0, 0)}{cell('c', 1, 0)}{cell('b', 0, 1)}</TableRegion>"),
        "a b c",
    ),
    "numbered regions beside a rule": (
        page(
            region(line("nostra"), "custom='readingOrder {index:1;}'")
            + "<SeparatorRegion/>"
            + region(line("terra"), "custom='readingOrder {index:0;}'")
        ),
        "terra nostra",
    ),
    **{
        f"within {name} {kind}": (
            page(region(line("terra")) + f"<{name} {kind}>{region(line('nostra'))}</{name}>"),
            text,
        )
        for name, kind, text in (
            ("GraphicRegion", "type='stamp'", "terra"),
            ("GraphicRegion", "type='handwritten-annotation'", "terra"),
            ("ImageRegion", "", "terra"),
            ("GraphicRegion", "type='frame'", "terra nostra"),
            ("MusicRegion", "", "terra nostra"),
        )
    },
    "a region that repeats those within": (
        page(region(region(said("terra")) + said("terra"))),
        "terra",
    ),
    "a struck word": (
        page(region(line("et et rex", inside=word("et") + word("et", "", STRUCK) + word("rex")))),
        "et rex",
    ),
    "a struck line": (page(region(line("silva", inside=STRUCK) + line("terra"))), "terra"),
    "the tag del": (page(region(line("terrra", "del {offset:2; length:1;}"))), "terra"),
    "a struck abbreviation": (
        page(region(line("dns rex", "del {offset:0; length:3;} " + abbreviation(0, 3, "dominus")))),
        "rex",
    ),
    "an abbreviation on line and word": (
        page(
            region(
                line(
                    "et dns",
                    abbreviation(3, 3, "dominus"),
                    word("et") + word("dns", f"custom='{abbreviation(0, 3, 'dominus')}'"),
                )
            )
        ),
        "et dominus",
    ),
    "words from before a correction": (
        page(region(line("terram et", inside=word("tena") + word("et", "", STRUCK)))),
        "terram et",
    ),
    **{
        written: (page(region(line(written, marks))), text)
        for written, marks, text in (
            ("v.M.", abbreviation(0, 2, "vorigen") + abbreviation(2, 2, "Mai"), "vorigen Mai"),
            ("S.Veit", abbreviation(0, 2, "Sankt"), "Sankt Veit"),
            ("ꝯꝑat", abbreviation(0, 1, "com") + abbreviation(1, 1, "par"), "comparat"),
        )
    },
    **{
        f"accents decomposed {when} tagging": (
            page(region(line("fu\u0308r vn wider", abbreviation(offset, 2, "und")))),
            "für und wider",
        )
        for when, offset in (("before", 5), ("after", 4))
    },
    "a compound": (page(region(line("Nieder-¬") + line("Auen"))), "Nieder-Auen"),
    "chinese": (
        page(region(line("山中有") + line("古寺。") + line("terra"))),
        "山中有古寺。 terra",
    ),
    "alto, chinese": (alto(block(["山", "中"], ["有", "寺"])), "山中有寺"),
    "alto, korean": (alto(block(["산에", "절이"], ["있다"])), "산에 절이 있다"),
    "alto, drop capital": (
        alto(block(["T"], more="TAGREFS='t'") + block(["erra"]), tags(t="DropCapitalZone")),
        "Terra",
    ),
    **{
        f"alto, {label}": (
            alto(block(["xii"], more="TAGREFS='t'") + block(["terra"]), tags(t=label)),
            "xii terra" if label == "MusicZone" else "terra",
        )
        for label in "NumberingZone StampZone MusicLine MusicZone CustomZone:catchword".split()
    },
    "alto, a tagged word": (
        alto(block(["terra", string("7", "TAGREFS='t'")]), tags(t="PageNumber")),
        "terra",
    ),
    "alto, a name": (
        alto(block([string("Stamp", "TAGREFS='t'")]), tags("NamedEntityTag", t="Stamp")),
        "Stamp",
    ),
    "alto, a role in the order": (
        alto(
            block(["terra"], more="ID='a'") + block(["nota"], more="ID='b'"),
            tags(t="marginalia") + "<ReadingOrder><OrderedGroup><ElementRef REF='a'/>"
            "<ElementRef REF='b' TAGREFS='t'/></OrderedGroup></ReadingOrder>",
        ),
        "terra",
    ),
    "alto, a chain through other blocks": (
        alto(
            "<ComposedBlock ID='c'>"
            + block(["nostra"], more="ID='d'")
            + "</ComposedBlock>"
            + "<Illustration ID='b' IDNEXT='c'/>"
            + block(["terra"], more="ID='a' IDNEXT='b'")
        ),
        "terra nostra",
    ),
    "alto, struck": (
        alto(
            block(["terra", string("a", "STYLE='strikethrough'"), string("b", "STYLEREFS='s'")]),
            "<Styles><TextStyle ID='s' FONTSTYLE='bold strikethrough'/></Styles>",
        ),
        "terra",
    ),
    "alto, capitals": (
        alto(block([half("TER", 1, "TERRA"), "<HYP CONTENT='-'/>"], [half("RA,", 2, "TERRA")])),
        "TERRA,",
    ),
    "alto, a block between halves": (
        alto(block([half("ter", 1, "terra")]) + block(["et"]) + block([half("ra", 2, "terra")])),
        "terra et",
    ),
    "alto, one half marked": (alto(block([half("ter", 1, "terra")], ["ra"])), "terra"),
}


@pytest.mark.parametrize(("xml", "text"), READINGS.values(), ids=READINGS)
def test_what_the_schemas_say_is_read(tmp_path, xml, text):
    assert text_of(tmp_path, xml) == text


def test_the_facsimile_keeps_struck_words_and_hyphens(tmp_path):
    assert text_of(tmp_path, READINGS["a struck word"][0], "facsimile") == "et et rex"
    assert text_of(tmp_path, ONE_TEXT["alto, halves"], "facsimile") == "terra nos-tra"


@pytest.mark.parametrize(
    ("xml", "language"),
    [
        (
            page(
                region(line("vnd"), "primaryLanguage='German'")
                + region(line("terra"), "primaryLanguage='Latin'")
            ),
            "la",
        ),
        (page(region(line("et"), "primaryLanguage='Latin'") + region(line("der Acker"))), "und"),
        (alto(block(["terra"], more="LANG='lat'")).replace("<Page>", "<Page LANG='de'>"), "la"),
    ],
)
def test_the_language_is_that_of_most_of_the_text(tmp_path, xml, language):
    assert read(write(tmp_path / "a.xml", xml)).documents[0].language == language


def scanned(text, image, number=1):
    about = f"<Metadata><TranskribusMetadata pageNr='{number}'/></Metadata>"
    return plain_page(text).replace("<Page>", f"{about}<Page imageFilename='{image}'>")


def write_all(folder, files):
    for name, xml in files.items():
        write(folder / name, xml)
    return folder


SOLD = "agrum cum pratis uendidit"


@pytest.mark.parametrize(
    "files",
    [
        {"d/1.xml": scanned(SOLD, "1.jpg"), "d/1.en.xml": scanned("he sold a field", "1.jpg")},
        {"d/1.xml": plain_page(SOLD), "d/1.norm.xml": plain_page(SOLD.upper())},
        {"1.xml": scanned(SOLD, "1.jpg"), "1.norm.xml": scanned(SOLD, "1.jpg")},
        {"d/1_gt.xml": scanned(SOLD, "1.jpg"), "d/1_ocr.xml": scanned(f"{SOLD}t", "a/1.tif")},
        {"d/PAGE/0001_a.xml": scanned(SOLD, "a.jpg"), "d/ALTO/a.xml": alto(block([SOLD]))},
    ],
)
def test_of_two_files_of_one_page_one_is_read_and_the_other_named(tmp_path, files):
    edition = read(write_all(tmp_path, files))
    assert [d.text for d in edition.documents] == [SOLD]
    [notice] = [n for n in edition.notices if n.kind == "files-passed-over"]
    assert all(name in notice.message for name in files)


def test_different_texts_on_one_image_are_read_with_a_warning(tmp_path):
    files = {"d/1a.xml": scanned(SOLD, "1.jpg"), "d/1b.xml": scanned("domum emit", "1.jpg")}
    edition = read(write_all(tmp_path, files))
    assert [d.text for d in edition.documents] == [f"{SOLD} domum emit"]
    assert any("d/1a.xml and d/1b.xml" in warning for warning in edition.warnings)


def test_like_pages_are_no_twins_if_their_images_or_folders_differ(tmp_path):
    files = {"a/1.xml": "1.jpg", "a/2.xml": "2.jpg", "b/1.xml": "1.jpg"}
    write_all(tmp_path, {name: scanned(SOLD, image) for name, image in files.items()})
    assert {d.id: d.text for d in read(tmp_path).documents} == {"a": f"{SOLD} {SOLD}", "b": SOLD}


@pytest.mark.parametrize(("numbers", "text"), [((10, 9), "nostra terra"), ((1, 1), "terra nostra")])
def test_stated_numbers_order_the_pages(tmp_path, numbers, text):
    for name, number in zip(("terra", "nostra"), numbers, strict=True):
        write(tmp_path / f"d/{len(name)}.xml", scanned(name, f"{name}.jpg", number))
    assert [d.text for d in read(tmp_path).documents] == [text]


def test_pages_are_joined_by_folder_in_their_natural_order(tmp_path):
    for name, text in {"a/page/2": "terra nos-", "a/page/10": "tra", "b/1": "silva"}.items():
        write(tmp_path / f"{name}.xml", plain_page(text))
    write(tmp_path / "a/alto/2.xml", alto(block(["terra", "nos-"])))
    write(tmp_path / "a/mets.xml", "<mets/>")
    assert {d.id: d.text for d in read(tmp_path).documents} == {"a": "terra nostra", "b": "silva"}


def test_a_catalogue_joins_and_dates_them(tmp_path):
    for n, text in enumerate(["terra", "nostra", "silva"], 1):
        write(tmp_path / f"{n}.xml", plain_page(text))
    rows = "File;Document;Date\n1.xml;A;1300\n2.xml;A;1300\n3.xml;B;1410\n"
    documents = read(tmp_path, catalogue=write(tmp_path / "c.csv", rows)).documents
    assert [(d.id, d.text, d.span) for d in documents] == [
        ("A", "terra nostra", (1300, 1300)),
        ("B", "silva", (1410, 1410)),
    ]


@pytest.mark.parametrize(
    ("xml", "line", "cause"),
    [
        (page("\n\n<TextRegion>"), 3, "mismatch"),
        (f"<PcGts xmlns='{PAGE}'/>", 1, "no Page"),
        (f"<alto xmlns='{ALTO}'/>", 1, "no Page"),
        (page("<a>" * 3000 + "</a>" * 3000), 1, "deep"),
        ("<!DOCTYPE PcGts [<!ENTITY e SYSTEM '../secret'>]>" + plain_page("&e;"), None, "secret"),
    ],
    ids=["broken", "no page", "no layout", "too deep", "an entity from outside"],
)
def test_a_bad_file_is_skipped_with_its_cause(tmp_path, xml, line, cause):
    write(tmp_path / "secret", "arcanum")
    write(tmp_path / "e/good.xml", plain_page("terra"))
    write(tmp_path / "e/bad.xml", xml)
    edition = read(tmp_path / "e")
    assert [d.text for d in edition.documents] == ["terra"]
    [skipped] = edition.skipped
    assert (skipped.path, cause in skipped.reason) == ("bad.xml", True)
    assert line in (None, skipped.line)


@pytest.mark.parametrize(
    ("reader", "sample"), [(PageXml(), plain_page("terra")), (Alto(), ONE_TEXT["alto"])]
)
def test_contract(tmp_path, reader, sample):
    check_reader(reader, write(tmp_path / "a.xml", sample))


@pytest.mark.parametrize(("name", "documents"), [("page", 4), ("alto", 2), ("cei", 10)])
def test_the_real_samples_need_no_flag(example_results, name, documents):
    folder = corpus(f"formats/{name}")
    assert len(read(folder).documents) == documents
    assert "not a TEI" not in run("inspect", folder).stdout
    assert all(d.estimate for d in tt.date(folder, example_results).documents)


def test_pages_are_analysed_and_trained_on(tmp_path, edition):
    dated = [d for d in tt.read(edition).documents if d.span][:24]
    for d in dated:
        write(tmp_path / f"pages/{d.id[:3]}/1.xml", plain_page(d.text[:500]))
        write(tmp_path / f"pages/{d.id[:3]}/2.xml", plain_page(d.text[500:]))
    rows = ["id,year", *(f"{d.id[:3]},{d.span[0]}" for d in dated)]
    write(tmp_path / "pages/catalogue.csv", "\n".join(rows))
    results = tt.analyse(tmp_path / "pages", tmp_path / "results")
    assert [d.span for d in results.documents] == [d.span for d in dated]
    assert tt.train(tmp_path / "pages", tmp_path / "model").collection.documents == 24
    with pytest.raises(tt.TeiTemporalError, match="no header to write to"):
        tt.annotate(tmp_path / "results")
