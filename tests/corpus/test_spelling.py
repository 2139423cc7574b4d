import pytest
from hypothesis import given
from hypothesis import strategies as st

from tei_temporal.corpus.spelling import PLAIN_SPELLING, Spelling
from tei_temporal.corpus.words import origins

SIGNS = st.text("aVjꝺſﬅ\u0305\ue8b3\uf1c8\ue000.· \n天ßİ", min_size=1)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Vnꝺ ſo iſt", "und so ist"),
        ("ꝛex· jam, ﬅat", "rex iam stat"),
        ("om\u0305ib\ue8b3 ꝓ", "omibqr p"),
        ("\ueee0\ueeefno han\uf128 fa\ueec5u\uf223", "anno hans factum"),  # MUFI's letter forms
        ("\uefe7 ꜹ \uefe1 Ꜳ \ue553 \ue7e7 ꝩ", "au au aa aa i u u"),  # and their standard kin
        ("\uf158 ⁊c cui\uf1a6 cuiꝰ \ue8bf qꝫ", "⁊ ⁊c cuiꝯ cuiꝯ qꝫ qꝫ"),  # abbreviation signs
        ("t\uf1c8ra\uf161 m\uf02f xii\uf2f7", "tra m xii"),  # marks, stops and symbols
        ("han\ue000 han\U000f0001", "han\ue000 han\U000f0001"),  # unknown signs
        ("Ἀθῆναι ΟΔΟΣ", "αθηναι οδοσ"),
        ("天下、太平", "天下太平"),
        ("· ·", "· ·"),  # nothing would be left
    ],
)
def test_plain_spelling(written, plain):
    assert PLAIN_SPELLING.of(written) == plain


def test_only_the_named_signs_are_levelled():
    assert Spelling({"ꝺ": "d", "·": ""}, plain=False).of("Vnꝺ · ſo") == "Vnd ſo"
    assert Spelling({}, plain=False).of("Vnꝺ  ſo") == "Vnꝺ ſo"


@given(SIGNS, st.sampled_from([{}, {"ꝺ": "d", ".": "", "ﬅ": "st"}]), st.booleans())
def test_every_letter_leads_back_to_the_sign_that_it_comes_from(text, rewritten, plain):
    spelling = Spelling(rewritten, plain)
    spelt, places = spelling.of(text), origins(spelling, text).tolist()
    assert len(places) == len(spelt)
    assert places == sorted(places)
    assert spelt == text or all(
        letter in spelling[ord(text[place])] for letter, place in zip(spelt, places, strict=True)
    )
