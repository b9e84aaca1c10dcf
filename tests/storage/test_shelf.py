import pytest
from msgspec.structs import replace

from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.storage.errors import FileError
from tabletop.storage.shelf.documents import keep_template, new_document_path, read_document, shelf, write_document
from tests.random_play import EVENTS

SCENE = PreparedScene("The café", (PreparedCard("risk", "Tomás is seen"),))
MINE = Document("tabletop-prep", 3, "scenario", "A job", scenes=(PreparedScene("First"), SCENE), tables=(EVENTS,))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_document_is_readable_and_survives_an_editor(path, encoding):
    write_document(path, MINE)
    text = path.read_text("utf-8")
    assert '\n  "title": "A job",\n' in text
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_document(path) == MINE


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"A job",', '"A job"', "At line 6, column 3, it is not valid JSON"),
        ('{\n  "format"', '// Mine\n{\n  "format"', "At line 1, column 1, it is not valid JSON"),
        ('"risk"', '"danger"', "At scene 2, card 1, “kind”: expected “reward” or “risk”, not “danger”"),
        ('"title": "First"', '"titel": "First"', "At scene 1: there is no such field as “titel”"),
        ('"low": 4', '"low": "4"', "At table 1, row 2, “low”: expected a whole number, not text"),
        ('"d6"', '"six"', "At table 1: “six” is not dice notation"),
        ('"version": 3', '"version": 4, "art": []', "newer version"),
        ("tabletop-prep", "tabletop-session", "It holds a session"),
    ],
)
def test_a_mistake_made_by_hand_is_reported_with_its_place(path, old, new, words):
    write_document(path, MINE)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=words):
        read_document(path)


def test_a_document_that_would_not_open_is_not_written(path):
    write_document(path, MINE)
    with pytest.raises(FileError, match="At “title”: expected text no longer than 200"):
        write_document(path, replace(MINE, title="x" * 201))
    assert read_document(path) == MINE


def test_the_shelf_holds_the_bundled_then_ones_own_even_if_damaged():
    write_document(new_document_path("scenario"), MINE)
    new_document_path("scenario").write_text("{")
    *bundled, damaged, mine = shelf("scenario")
    assert bundled and all(one.bundled and one.document for one in (*bundled, *shelf("templates"), *shelf("tables")))
    assert (mine.document, mine.bundled) == (MINE, False)
    assert damaged.document is None and damaged.problem.startswith("It is cut short")


def test_templates_are_added_to_my_templates_but_never_over_a_damaged_file():
    for scene in (SCENE, PreparedScene("Another"), SCENE):
        path = keep_template(scene, [EVENTS])
    mine = shelf("templates")[-1].document
    assert (mine.title, len(mine.scenes), mine.tables) == ("My templates", 2, (EVENTS,))
    path.write_text("{")
    with pytest.raises(FileError, match="cut short"):
        keep_template(SCENE)
    assert path.read_text() == "{"
