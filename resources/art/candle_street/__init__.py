"""The Debts of Candle Street: trams, wet cobbles and lamplight, from the street to the end of the line."""

from . import branches, early, late

PREFIX = "candle-street"

PICTURES = {
    "Candle Street": early.street,
    "The tea room": early.tea_room,
    "Mr Pell’s house": early.party,
    "The vault": early.vault,
    "The night market": late.downhill,
    "The last stop": late.last_stop,
    "The grey hour": late.grey_hour,
    "Saturday": late.saturday,
    "The laundry": branches.laundry,
    "Pier Four": branches.pier,
}
