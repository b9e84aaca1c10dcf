"""What the characters did while they lived, which the finale's honours are drawn from."""

from tabletop.rules import events as e
from tabletop.rules.state import GM, Feat, FeatKind, Night

TOLD = {e.Resolved, e.Healed, e.Rerolled, e.Died}


def feats_in(night: Night, event: e.Event) -> tuple[Feat, ...]:
    """`night` is the one just before the event."""
    challenge = night.challenge
    done: list[tuple[int, FeatKind]] = []
    match event:
        case e.Resolved(_, results) if challenge:
            done += [(die.owner, "six") for die in challenge.dice if die.face == 6 and die.owner != GM]
            done += [(die.owner, "one") for die in challenge.dice if die.face == 1 and die.owner != GM]
            done += [(result.who, "won") for result in results for _ in result.prizes]
        case e.Healed(payment, who) if payment.by != who:
            done.append((payment.by, "healed another"))
        case e.Rerolled(payment, number) if challenge:
            owner = challenge.die(number).owner
            kind: FeatKind = "rerolled own" if owner == payment.by else "rerolled another"
            done.append((payment.by, "rerolled the GM" if owner == GM else kind))
        case e.Died(who):
            done.append((who, "fell"))
    return tuple([Feat(who, kind, night.rolls) for who, kind in done if night.character(who).alive])
