"""Nine Hours to Sunrise: the pieces of a prison ship, strewn across a world that is only safe by night."""

from . import early, late

PREFIX = "nine-hours-to-sunrise"

PICTURES = {
    "The wreck": early.wreck,
    "The lake": early.brine_lake,
    "The glass reeds": early.needles,
    "The smoking plain": early.vents,
    "Inside the ship": early.corridor,
    "The chasm": late.chasm,
    "The canyon": late.migration,
    "The western ridge": late.ridge,
    "Sunrise": late.sunrise,
}
