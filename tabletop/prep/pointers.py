"""What effects, tests and ways point at, and how to point them all anew."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from tabletop.prep.branches import Way
from tabletop.prep.cards import Effect, EffectKind, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.identity import Id, stored_id
from tabletop.prep.sheets import TraitKind
from tabletop.prep.when import Test, When, read_test

# What a bare name in a test may mean is "tested": a clock, an asset, a condition or a counter, if not a fact.
PointerKind = EffectKind | TraitKind | Literal["scene", "tested"]
C = TypeVar("C", bound=PreparedCard)


class Pointer(NamedTuple):
    kind: PointerKind
    name: str
    identity: Id
    at_party: bool = False  # where the party and a character have namesakes


Repoint = Callable[[Pointer], Pointer]


def pointer_of(effect: Effect) -> Pointer:
    return Pointer(effect.kind, effect.name, effect.identity, effect.whom == "party")


def pointers_in(test: Test) -> Iterator[Pointer]:
    reading = read_test(test)
    for name, identity in zip(reading.names, reading.ids, strict=True):
        yield Pointer("status" if reading.form == "is" else "tested", name, identity, at_party=True)


def pointers_on(card: PreparedCard) -> list[Pointer]:
    return [*map(pointer_of, card.effects), *(pointer for test in card.when for pointer in pointers_in(test))]


def repointed_effect(effect: Effect, how: Repoint) -> Effect:
    before = pointer_of(effect)
    after = how(before)
    return effect if after == before else replace(effect, name=after.name, target=stored_id(after.identity, after.name))


def repointed_tests(when: When, how: Repoint) -> When:
    def repointed(test: Test) -> Test:
        before = [*pointers_in(test)]
        after = [*map(how, before)]
        names = tuple(pointer.name for pointer in after)
        ids = tuple(pointer.identity for pointer in after)
        return test if after == before else read_test(test)._replace(names=names, ids=ids).stored

    return tuple(map(repointed, when))


def repointed_card(card: C, how: Repoint) -> C:
    effects = tuple(repointed_effect(effect, how) for effect in card.effects)
    return replace(card, effects=effects, when=repointed_tests(card.when, how))


def _repointed_way(way: Way, how: Repoint) -> Way:
    if way.leads_to:
        _, title, identity, _ = how(Pointer("scene", way.scene, way.leads_to))
        way = replace(way, scene=title, target=stored_id(identity, title) if title else identity)
    return replace(way, when=repointed_tests(way.when, how))


def repointed_scene(scene: PreparedScene, how: Repoint) -> PreparedScene:
    return replace(
        scene,
        cards=tuple(repointed_card(card, how) for card in scene.cards),
        when=repointed_tests(scene.when, how),
        asides=tuple(replace(aside, when=repointed_tests(aside.when, how)) for aside in scene.asides),
        ways=tuple(_repointed_way(way, how) for way in scene.ways),
    )


def repointed(document: Document, how: Repoint) -> Document:
    return replace(
        document,
        scenes=tuple(repointed_scene(scene, how) for scene in document.scenes),
        endings=tuple(replace(ending, when=repointed_tests(ending.when, how)) for ending in document.endings),
    )


def pointers_in_scene(scene: PreparedScene) -> list[Pointer]:
    whens = (scene.when, *(aside.when for aside in scene.asides), *(way.when for way in scene.ways))
    return [
        *(pointer for card in scene.cards for pointer in pointers_on(card)),
        *(pointer for when in whens for test in when for pointer in pointers_in(test)),
        *(Pointer("scene", way.scene, way.leads_to) for way in scene.ways if way.leads_to),
    ]


def pointers_of(document: Document) -> list[Pointer]:
    in_endings = (pointer for ending in document.endings for test in ending.when for pointer in pointers_in(test))
    return [*(pointer for scene in document.scenes for pointer in pointers_in_scene(scene)), *in_endings]
