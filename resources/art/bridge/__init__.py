"""The Bridge Will Bear One: a fenced-off county by night. No monster is ever shown whole."""

from . import early, late

PREFIX = "the-bridge-will-bear-one"

PICTURES = {
    "The night bus": early.night_bus,
    "The road through the pines": early.pines,
    "The farm": early.farm,
    "The filling station": early.filling_station,
    "The river and the fire tower": early.ford,
    "The logging railway": early.railway,
    "The drive-in": late.drive_in,
    "Main Street": late.main_street,
    "The quarry": late.quarry,
    "The footbridge": late.gorge,
    "First light": late.first_light,
}
