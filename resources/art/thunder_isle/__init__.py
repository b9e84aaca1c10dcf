"""The Thunder Isle: one mountain and its weather. What lies in the crater is shown only by an ending."""

from . import branches, early, late

PREFIX = "thunder-isle"

PICTURES = {
    "The island": early.island,
    "The reef": early.reef,
    "The glass pines": early.glass_pines,
    "The village": early.village,
    "The net loft": early.net_loft,
    "The sea cave": late.works,
    "The crater gate": late.crater_gate,
    "The summit": late.heart,
    "The harbour light": late.harbour,
    "The burning boat": branches.funeral,
    "The Company’s ship": branches.ship,
    "The singing stones": branches.stones,
    "The north face": branches.north_face,
    "Two in the sky": branches.hatchling,
    "The boats": branches.boats,
}
