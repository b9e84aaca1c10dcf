"""Opening scenes, and closing them."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.rules import commands as c
from tabletop.rules.challenges import rules_now
from tabletop.rules.play.cards import as_prepared
from tabletop.rules.story import course
from tabletop.storage.shelf.documents import keep_template
from tabletop.ui.desk.desk import Desk
from tabletop.ui.desk.shelf import Shelf
from tabletop.ui.laptop.flows import asking, between, endings, keeping, preparation, ways
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import ENTER, Ask, Choice, Flow
from tabletop.words import Refusal, counted


def lay_out(desk: Desk) -> Flow:
    yield from asking.perform(desk, c.LayOut())


def _talk(desk: Desk) -> Flow:
    yield from between.settle_first(desk)
    question = "A title for the scene of talk, or Enter for none"
    yield from asking.insist(desk, question, lambda title: c.Scene(title=title, framed=True, instead=True))


def close(desk: Desk) -> Flow:
    """Ends a scene as talk (C19)."""
    asking.need(desk, c.Close())
    choices = [Choice("Yes", True, ENTER), Choice("No: they play another", False, "1")]
    desk.do(c.Close(desk.night.in_rounds and (yield from asking.pick("Was that their scene this round?", choices))))


def open_next(desk: Desk) -> Flow:
    yield from between.settle_first(desk)
    if course.is_at_a_fork(desk.night):
        yield from ways.choose(desk) if desk.night.ways else ways.offer(desk)
    else:
        desk.do(desk.backstage.opening(desk.backstage.coming))


def open_the_one_read(desk: Desk) -> Flow:
    yield from _instead(desk, desk.reading)


def resolve(desk: Desk) -> Flow:
    desk.do((yield from endings.resolving(desk)))
    yield from between.aftermath(desk)
    yield from keeping.offer_costs(desk)
    yield from keeping.offer_the_reward(desk)


def other_scene(desk: Desk) -> Flow:
    """A prepared scene, a template, a blank one, or the next part of this one."""
    night = desk.night
    choices = [option(desk, "A blank scene", _instead(desk, None))]
    if not rules_now(night).is_finale:
        choices.append(option(desk, "Just talk: a scene with no challenge…", _talk(desk)))
    if not desk.why_not(c.Scene(continues=True)):
        choices.append(option(desk, "The next part of this scene…", next_part(desk)))
    if night.has_pool:
        choices.append(option(desk, "A template…", template(desk)))
    if not desk.shared:
        choices.append(option(desk, "Bring in a scene from your shelf…", preparation.bring_in(desk)))
    if number := desk.backstage.coming:
        choices.append(option(desk, f"Skip {_called(desk, number)}", c.PassOver(number)))
    prepared = dict(enumerate(night.scenario.scenes if night.scenario else (), 1))
    for number in sorted(
        prepared, key=lambda n: (prepared[n].identity in night.played, prepared[n].round not in (None, night.round))
    ):
        its_round = prepared[number].round if night.has_rounds else None
        detail = "played" if prepared[number].identity in night.played else f"round {its_round}" if its_round else ""
        choices.append(option(desk, _called(desk, number), _instead(desk, number), detail))
    yield from asking.menu(desk, "Which scene?", choices)


def things_change_some_other_way(desk: Desk, label: str, go_on: Callable[[Desk], Flow]) -> Flow:
    """Offers another change, in place of the countdown that the players have just held back."""
    yield from between.change(desk, option(desk, label, go_on(desk), "with no change", ENTER))


def _called(desk: Desk, number: int) -> str:
    scenario = desk.night.scenario
    return (scenario and scenario.scenes[number - 1].title) or f"prepared scene {number}"


def _instead(desk: Desk, prepared: int | None) -> Flow:
    yield from between.settle_first(desk)
    desk.do(replace(desk.backstage.opening(prepared), instead=True))


def template(desk: Desk) -> Flow:
    yield from between.settle_first(desk)
    choices = [
        option(desk, scene.title, _deal(desk, scene, document), counted(len(scene.cards), "card"))
        for document in desk.shelf.templates
        for scene in document.scenes
    ]
    yield from asking.menu(desk, "Deal which template?", choices)


def _deal(desk: Desk, scene: PreparedScene, document: Document) -> c.Command:
    named = {effect.name for card in scene.cards for effect in card.effects}
    tables = tuple(table for table in document.tables if table.name in named)
    party = tuple(trait for trait in document.party if trait.name in named)
    if desk.night.open_challenge:
        return c.Deal(scene.cards, scene.title, tables, party)
    return c.Scene(title=scene.title, cards=scene.cards, notes=scene.notes, tables=tables, party=party)


def save_template(desk: Desk) -> Flow:
    challenge = desk.night.challenge
    if challenge is None or not challenge.cards:
        raise Refusal("There are no cards to make a template of.")
    if title := (yield Ask("Name the template", challenge.title)):
        cards = tuple(map(as_prepared, challenge.cards))
        named = {effect.name for card in cards for effect in card.effects if effect.kind == "table"}
        keep_template(PreparedScene(title, cards, challenge.notes), (t for t in desk.tables if t.name in named))
        desk.shelf = Shelf()
        desk.tell(f"{title} is now among your templates.")


def next_part(desk: Desk) -> Flow:
    asking.need(desk, c.Scene(continues=True))
    yield from between.settle_first(desk)
    question = "What has changed? A new place, a foe's true form"
    change = yield from asking.allowed_words(desk, question, lambda text: c.Scene(continues=True, change=text))
    cards = asking.cards(desk)
    carry = (yield from asking.several("Which cards carry over?", cards, (), "Open the next part")) if cards else []
    desk.do(c.Scene(continues=True, change=change, carry=tuple(carry)))


def retitle(desk: Desk) -> Flow:
    challenge = desk.night.challenge
    if challenge is None:
        yield from retitle_night(desk)
    else:
        yield from asking.words(desk, "The scene's title", c.SceneTitle, challenge.title)


def retitle_night(desk: Desk) -> Flow:
    yield from asking.words(desk, "The night's title", c.Title, desk.night.title)


def call_off(desk: Desk) -> Flow:
    asking.need(desk, c.Cancel())
    question = "Call it off. Was that their scene for this round?"
    choices = [Choice("Yes: they got past it", True, "1"), Choice("No: they play another", False, "2")]
    desk.do(c.Cancel(desk.night.in_rounds and (yield from asking.pick(question, choices))))


def limits(desk: Desk) -> Flow:
    night = desk.night
    lines = yield Ask("Lines: what stays out of the story. The cover screen shows them", night.lines)
    veils = yield Ask("Veils: what happens only off screen", night.veils)
    if (lines, veils) != (night.lines, night.veils):
        desk.do(c.SetLimits(lines, veils))
