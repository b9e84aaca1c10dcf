"""Users' bytes as text."""

import pytest

from tabletop.words import decoded

NOTE = "# The ford\n\n> The river is high, and the cart is heavy with all that they own.\n\n- Risk: The cart tips\n" * 4


@pytest.mark.parametrize("name", ["北京烤鸭", "Renée", "Привет", "× → ◆", "🐉"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_as_itself_however_few_foreign_letters_it_has(name, encoding):
    assert decoded((NOTE + name).encode(encoding)) == (NOTE + name, True)


def test_windows_text_is_read_and_known_not_to_be_unicode():
    assert decoded((NOTE + "Renée’s café").encode("cp1252")) == (NOTE + "Renée’s café", False)
