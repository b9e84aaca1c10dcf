"""The Sea’s Bailiff: a gabled town on the night its lease runs out, from the sea wall up to the bell."""

from . import early, late

PREFIX = "the-seas-bailiff"

PICTURES = {
    "The leased town": early.leased_town,
    "The sea gate": early.sea_gate,
    "The high street": early.high_street,
    "The roofs and the mill": early.rooftops,
    "Dyers’ Canal": early.canal,
    "Under the town": late.crypt,
    "Gallows Green": late.battery,
    "The belfry": late.belfry,
    "Low tide": late.low_tide,
}
