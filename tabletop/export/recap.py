"""The night in 150 words. Every line is one that the table saw or typed: this only chooses among them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from math import ceil
from typing import NamedTuple

from tabletop.audience.features import backdrop, person
from tabletop.audience.public import Opening, Person, Phrase, Tone
from tabletop.audience.telling import Telling
from tabletop.export import markdown
from tabletop.export.chronicle import occasion, public_beats
from tabletop.export.highlights import Highlight, Part, highlights
from tabletop.rules.commands import TickRecap
from tabletop.rules.events import RecapSource, RecapTicked
from tabletop.rules.state import Night
from tabletop.rules.story.course import is_mid_adventure
from tabletop.secrecy.night import redacted
from tabletop.session.session import Session
from tabletop.words import isolated

MOST_WORDS = 150
_USUAL_WORDS = 130  # which leaves the GM room to tick another line in
_FEW_WORDS = 105  # a recap takes spare turns only as far as this
_LONGEST_TITLE = 14
# The parts take turns at choosing their best line that is left.
_TURNS: tuple[Part, ...] = (
    "ending", "ending", "fell", "fell", "fell", "fell", "fell", "fell", "turned", "turned", "said", "won", "cost",
    "turned", "won", "cost", "said", "won", "cost", "cast",
)  # fmt: skip
_SPARE_TURNS: tuple[Part, ...] = ("said", "won", "cost")
# Chats differ in what they take for markup and in how it is escaped, but none takes these for it.
_LOOK_ALIKES = str.maketrans("*_~`|\\<>[]", "∗ˍ∼ˋ∣∖‹›［］")
_TRIGGER = re.compile(r"[@#](?=\S)|:(?=[\w+ˍ-]+:)")  # a mention, a channel, an emoji's name
_BREAK = "\u200b"


class Recap(NamedTuple):
    occasion: str
    title: str
    picture: str  # its hash
    game: str
    cast: tuple[Person, ...]
    headings: dict[Part, str]
    offered: tuple[Highlight, ...]  # in the order in which they are told
    chosen: frozenset[Highlight] = frozenset()

    def lines(self, part: Part) -> list[Highlight]:
        return sorted((line for line in self.chosen if line.part == part), key=lambda line: (line.when, line.text))

    def plus(self, line: Highlight) -> "Recap":
        return self._replace(chosen=self.chosen | {line})

    @property
    def words(self) -> int:
        """Bullets count too, so that no way of counting finds more."""
        return max(count_words(for_chat(self)), count_words(as_markdown(self)))


def recap_of(session: Session, telling: Telling) -> Recap:
    night = redacted(session.night)
    offered = highlights(night, public_beats(session, telling))
    recap = Recap(
        occasion=_clipped(occasion(night)),
        title=_clipped(night.title or night.plays.title),
        picture=_picture(night),
        game=night.game,
        cast=tuple(person(night, sheet) for sheet in night.seated if sheet.presence == "here"),
        headings={
            "turned": "How it turned",
            "won": "What was won",
            "cost": "What it cost",
            "fell": "Who is out" if telling.gentle else "Who fell",
        },
        offered=tuple(offered),
    )
    ticks = {
        line: on for sources, on in _ticks(session, telling, offered) for line in offered if line.sources & sources
    }
    # The app's choice takes no notice of the ticks, so that ticking one line out brings no other in.
    wanted = [line for line in offered if ticks.get(line)]
    wanted += [line for line in _best(recap) if ticks.get(line, True)]
    for line in wanted:
        recap = longer if (longer := recap.plus(line)).words <= MOST_WORDS else recap
    is_uncast = any(line.part == "cast" and ticks.get(line) is False for line in offered)
    return recap._replace(cast=()) if is_uncast else recap


def tick(line: Highlight, on: bool) -> TickRecap:
    """Gives the command that ticks a line in or out, whatever its words become."""
    return TickRecap(line.text, on, min(line.sources, key=lambda source: (source.event or (), source.part)))


def _ticks(
    session: Session, telling: Telling, offered: list[Highlight]
) -> Iterator[tuple[frozenset[RecapSource], bool]]:
    """Gives the GM's ticks in order. One that came as words means the line that had them then, or else has them now."""
    then = None
    for at, step in enumerate(session.steps[: session.cursor]):
        match step.events:
            case (RecapTicked(_, on, RecapSource() as source),):
                yield frozenset([source]), on
            case (RecapTicked(words, on),):
                then = _offered_before(session, telling, at) if then is None else then
                yield next((line.sources for line in (*then, *offered) if line.text == words), frozenset()), on
            case _:
                then = None


def _offered_before(session: Session, telling: Telling, step: int) -> list[Highlight]:
    earlier = copy(session)
    earlier.cursor = step
    return highlights(redacted(earlier.night), public_beats(earlier, telling))


def _picture(night: Night) -> str:
    """A night that stops in mid-adventure keeps the picture of where it stopped, and so each night has its own."""
    return night.backdrop if is_mid_adventure(night) and night.backdrop else backdrop(night, None)


def _best(recap: Recap) -> list[Highlight]:
    """A second line from one scene or one voice counts for less, and so do a second character's last words."""
    best: list[Highlight] = []
    for part, most in (*((x, _USUAL_WORDS) for x in _TURNS), *((x, _FEW_WORDS) for x in _SPARE_TURNS)):
        kin = (each for line in best if line.part == part for each in (line.scene, line.by, line.last_words))
        used = Counter[object](filter(None, kin))
        room = most - recap.words
        left = [x for x in recap.offered if x.part == part and x.worth > 0 and x not in best]
        left = [x for x in left if count_words(x.text) < room]
        left.sort(key=lambda x: (1.5 * used[x.scene] + used[x.by] + 3 * used[x.last_words] - x.worth, -x.when))
        if line := next((x for x in left if recap.plus(x).words <= most), None):
            best.append(line)
            recap = recap.plus(line)
    return best


def count_words(text: str) -> int:
    """Chinese and Japanese have no spaces, so two of their characters make a word. So do 25 of any run."""
    return sum(
        max(ceil(len(word) / 25), ceil(sum(unicodedata.east_asian_width(x) == "W" for x in word) / 2))
        for word in text.split()
    )


def _clipped(title: str) -> str:
    whole = title
    while count_words(title) > _LONGEST_TITLE:
        title = title[:-1].rstrip()
    return title if title == whole else f"{title}…"


def spoken(line: Highlight) -> str:
    """One of the table's lines, in quotation marks unless it has its own."""
    return line.text if re.search('["“”„«「]', line.text) else f"“{line.text}”"


def _paragraphs(recap: Recap) -> Iterable[tuple[Part, list[str]]]:
    for part in ("ending", "turned", "won", "cost", "fell"):
        if lines := recap.lines(part):
            yield part, [line.text for line in lines]
    for line in recap.lines("said"):
        yield "said", [isolated(f"{spoken(line)} — {line.by}") if line.by else spoken(line)]
    for line in recap.lines("cast"):
        yield "cast", [line.text]


def for_chat(recap: Recap) -> str:
    """Plain text, in which nothing that was typed can format a message or call anyone."""
    paragraphs = [[recap.title, recap.occasion]]
    for part, lines in _paragraphs(recap):
        paragraphs.append([f"{recap.headings[part]}:", *(f"• {x}" for x in lines)] if part in recap.headings else lines)
    return "\n\n".join("\n".join(map(_inert, lines)) for lines in paragraphs)


def _inert(line: str) -> str:
    line = _TRIGGER.sub(rf"\g<0>{_BREAK}", line.translate(_LOOK_ALIKES))
    return _BREAK + line if re.match(r"[-+=/!#]|\d+[.)]", line) else line  # a list, a heading, or a bot's command


def as_markdown(recap: Recap) -> str:
    def plain(text: str) -> str:
        return markdown.escaped(text).replace("@", f"@{_BREAK}")  # it too may be pasted into a chat

    paragraphs = [f"# {plain(recap.title)}", f"*{plain(recap.occasion)}*"]
    for part, lines in _paragraphs(recap):
        if part in recap.headings:
            paragraphs += [f"**{recap.headings[part]}**", "\n".join(f"- {plain(line)}" for line in lines)]
        else:
            paragraphs.append({"ending": "**{}**", "said": "> {}", "cast": "{}"}[part].format(plain(" ".join(lines))))
    return "\n\n".join(paragraphs)


def for_the_wall(recap: Recap) -> Opening:
    """The finale's last page."""
    tones: dict[Part, Tone] = {"turned": "plain", "won": "good", "cost": "bad", "fell": "bad", "said": "prize"}
    lines: dict[Part, list[str]] = {}
    for part, its_lines in _paragraphs(recap):
        lines.setdefault(part, []).extend(its_lines)
    sections = tuple(
        (Phrase(recap.headings.get(part, "What was said"), tone), *(Phrase(isolated(line)) for line in lines[part]))
        for part, tone in tones.items()
        if part in lines
    )
    return Opening(isolated(recap.occasion), recap.title, " ".join(lines.get("ending", ())), columns=sections)
