"""What makes a story branch: asides, ways on and endings (C21 to C23)."""

from typing import Annotated

from msgspec import Meta

from tabletop.limits import MAX_ASIDES, MAX_ENDINGS, MAX_PREPARED_WAYS
from tabletop.prep.fields import Name, Public, Record, Secret, Text
from tabletop.prep.identity import Id, id_from
from tabletop.prep.pictures import PictureHash
from tabletop.prep.when import When


class Aside(Record, frozen=True):
    """A word to the GM, for when its tests hold."""

    when: Secret[When] = ()
    text: Secret[Text] = ""


class Way(Record, frozen=True):
    """A way on from a scene. With no words it is a jump, taken in silence; with no scene it is made up."""

    text: Public[Name] = ""
    scene: Secret[Name] = ""  # its title, when this was written
    when: Secret[When] = ()
    picture: Public[PictureHash] = ""
    target: Secret[Id] = ""  # the scene's identity, if that title does not give it

    @property
    def leads_to(self) -> Id:
        return self.target or (self.scene and id_from(self.scene))


class Ending(Record, frozen=True):
    title: Secret[Name]
    when: Secret[When] = ()
    read: Secret[Text] = ""
    picture: Secret[PictureHash] = ""


Asides = Annotated[tuple[Aside, ...], Meta(max_length=MAX_ASIDES)]
Ways = Annotated[tuple[Way, ...], Meta(max_length=MAX_PREPARED_WAYS)]
Endings = Annotated[tuple[Ending, ...], Meta(max_length=MAX_ENDINGS)]
