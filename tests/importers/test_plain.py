import pytest

from tabletop.importers.plain import plain


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("**Knock**: `L` _locks_ ~~open~~", "Knock: L locks open"),
        ('<p>Salt &amp; <b class="x">smo</b>ke</p><p>Ash<br/>fall</p>', "Salt & smoke Ash fall"),
        ("<script>alert(1)</script>Rats", "Rats"),
        ("[Pay](id:game/moves/pay) and ![a map](map.png)", "Pay and a map"),
        ("@UUID[Compendium.pack.Actor.x1]{Dire Crab} and @Item[Rope]", "Dire Crab and Rope"),
        ("[[/r 2d6]] gulls, [[1d4]] terns, [[/r 1d6]]{a few} auks", "2d6 gulls, 1d4 terns, a few auks"),
        ("&amp;Reference[prone] by [[People/Ode|Ode]] in [[The Marsh]]", "prone by Ode in The Marsh"),
        ("Roll on {{text:game/oracles/tides}} {{table>game/oracles/tides}}", "Roll on tides"),
        ("{@item Rope|PHB}, {@b {@creature rat|MM|rats}}, {@dice 1d6|some}, {@dc 12}", "Rope, rats, some, DC 12"),
        ("@Item[Thunderousarmour] or @UUID[Actor.q7Zk2LmPx9RtVw4c]", "Thunderousarmour or (unnamed link)"),
        ("&Reference[condition=prone], [[/concentration dc=15]]", "prone, DC 15 concentration"),
        ("[[/damage 2d6[fire] #Dragon]] from [[Vault/People#Ode]]", "2d6 fire from Ode"),
        ("`dice: 2d4` gulls", "2d4 gulls"),
        ("Rope ### Forty feet", "Rope — Forty feet"),
        ("  two\n lines\xa0here\u200b ", "two lines here"),
    ],
)
def test_markup_becomes_plain_text(markup, text):
    assert plain(markup) == text


@pytest.mark.parametrize(
    "text",
    [
        "<name> owes <a friend>",
        "3 < 4 > 2",
        "2d6*10*3 coins",
        "old_sea_dog",
        "Salt & ash",
        "[torn]",
        "=1+1",
        "<style> points",
        "2 ^power",
    ],
)
def test_text_that_only_looks_like_markup_is_kept(text):
    assert plain(text) == text
