"""Amnesty Day: a holiday island thirty years after the last guest, from afternoon to the next dawn."""

from . import early, late

PREFIX = "amnesty-day"

PICTURES = {
    "The island": early.island,
    "The big wheel": early.big_wheel,
    "The links and the chapel": early.links,
    "The lido": early.lido,
    "The lagoon": early.lagoon,
    "The ravine": early.ravine,
    "The aquarium": late.aquarium,
    "The Grand Hotel": late.grand_hotel,
    "A fire on the headland": late.hotel_fire,
    "The north pier": late.north_pier,
    "Morning on the beach": late.morning,
}
