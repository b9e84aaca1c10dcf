"""The exact Endgame against icepool, in one process. Run as `python -m tests.benchmarks.odds`."""

import sys
import time

from tabletop.audience.advice import advice
from tabletop.odds.endgame import last_standing
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.nights.night import begin
from tests.odds.outside import icepool_last_standing

STRESS = (3, 3, 3, 3, 3, 2)  # unequal, as equals need no solving
WANTED = 100


def timed(work, *args):
    start = time.process_time()
    return work(*args), time.process_time() - start


def main():
    ours, our_time = timed(last_standing, STRESS)
    theirs, their_time = timed(icepool_last_standing, STRESS)
    ratio = their_time / our_time
    print(f"Stress {STRESS}: {our_time * 1000:.1f} ms, icepool {their_time:.2f} s, {ratio:,.0f} times as fast")
    print(f"The fractions are {'equal' if ours == theirs else 'DIFFERENT'}")
    for stress in (3, 6):
        night = begin(c.New("escape", tuple("ABCDEFGHIJKL"), HouseRules(starting_stress=stress)))
        for command in (*[c.SkipRound()] * 4, c.Roll((1, *[6] * 11, 2))):
            night = decide(night, command, None).night
        first, patient, later = (timed(advice, night, wait)[1] * 1000 for wait in (False, True, False))
        print(f"Advice, twelve at Stress {stress}: {first:.1f} ms, {patient:.0f} ms on a worker, then {later:.1f} ms")
    return int(ours != theirs or ratio < WANTED)


if __name__ == "__main__":
    sys.exit(main())
