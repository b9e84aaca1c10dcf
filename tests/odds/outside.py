"""The Endgame as icepool solves it: every roll spelled out, with none of our closed forms."""

import icepool


def icepool_last_standing(stress, hang_on=True):
    def safe_ones(gm, *faces):
        return tuple(face == max(gm, *faces) for face in faces)

    rolls = {n: icepool.map(safe_ones, *[icepool.d6] * (n + 1)) for n in range(2, len(stress) + 1)}

    def roll(before):
        def lose(safe):
            after = [(now - (not kept), first) for (now, first), kept in zip(before, safe, strict=True)]
            living = tuple(sorted(each for each in after if each[0]))
            return before if hang_on and not living else living

        return rolls[len(before)].map(lose, star=False) if len(before) > 1 else before

    # To be fair to icepool, those who start level are not told apart: the living are (Stress now, Stress at first).
    ends = icepool.Die([tuple(sorted(zip(stress, stress, strict=True)))]).map(roll, star=False, repeat="inf")
    return [sum(ends.probability(end) for end in ends if end and end[0][1] == s) / stress.count(s) for s in stress]
