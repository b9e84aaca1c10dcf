from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.faces import MAX_CODE, PARTS, read_face, tidy_face, variants
from tabletop.prep.dealt_faces import dealt_face
from tabletop.words import Refusal

any_words = st.tuples(*(st.sampled_from(words) for words in PARTS.values()))


def test_no_word_belongs_to_two_parts():
    assert max(Counter(word for words in PARTS.values() for word in words).values()) == 1


@given(any_words.flatmap(st.permutations))
def test_a_code_keeps_its_parts_in_any_order(words):
    code = tidy_face(", ".join(words).upper())
    assert code and len(code) <= MAX_CODE and tidy_face(code) == code
    assert {getattr(read_face(code), part) for part in PARTS} == set(words)


def test_what_a_stored_code_leaves_out_never_changes():
    assert [getattr(read_face("young"), part) for part in PARTS] == [
        "young", "tan", "oval", "level", "straight", "even", "crop", "black", "beardless", "bareheaded", "no-glasses",
        "unmarked", "jumper", "human",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("old berd", "“berd” is no part of a face. The nearest is “beard”."),
        ("12345", "“12345” is no part of a face. A face is words such as"),
        ("bun bob", "one word for its hair, and this one has “bun” and “bob”"),
        ("old " * 100, "can hold 300 characters, and this one has 400"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(Refusal, match=cause):
        read_face(code)


def test_a_number_always_deals_the_same_face():
    assert [dealt_face(number) for number in (1, 2, 3)] == [
        "young umber broad wide full coils scarf",
        "old ebony heart lashes wide full braid grey spectacles stud robe",
        "young bronze fine aquiline full bob walnut cap mole",
    ]


def test_dealt_faces_range_widely():
    faces = [read_face(dealt_face(number)) for number in range(400)]
    assert len(set(faces)) > 395
    for part in ("skin", "hair", "head", "eyes", "beard"):
        assert {getattr(face, part) for face in faces} == set(PARTS[part])
    assert {face.form for face in faces} == {"human"}


def test_trying_hair_on_takes_off_what_would_hide_it():
    assert {read_face(code).hat for code in variants("old turban", "hair")} == {"bareheaded"}
    assert {read_face(code).hat for code in variants("old turban", "dye")} == {"turban"}
