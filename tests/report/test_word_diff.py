from hypothesis import given
from hypothesis import strategies as st

from memcontract.report.word_diff import word_diff

texts = st.lists(st.sampled_from(["three", "sheets", "0.5", " ", "  ", ".", "\n", "茶", "é"]), max_size=14).map("".join)


@given(texts, texts, st.sampled_from([0, 200]))
def test_the_pieces_spell_both_texts(before, after, padding):
    before, after = before + "a " * padding, after + "b " * padding
    pieces = word_diff(before, after)
    assert "".join(text for text, kind in pieces if kind != "added") == before
    assert "".join(text for text, kind in pieces if kind != "removed") == after


def test_a_phrase_or_a_number_is_replaced_whole():
    assert word_diff("Use warm black ink, 0.5 mm", "Use soy cyan ink, 0.6 mm") == [
        ("Use ", "same"),
        ("warm black", "removed"),
        ("soy cyan", "added"),
        (" ink, ", "same"),
        ("0.5", "removed"),
        ("0.6", "added"),
        (" mm", "same"),
    ]
    assert ("紅", "added") in word_diff("緑茶が好き", "紅茶が好き")
