"""Campaigns, nights and backups as the rows of a list."""

from collections.abc import Hashable, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from tabletop.storage.nights.campaigns import CampaignNight, SavedCampaign
from tabletop.storage.nights.library import SavedNight
from tabletop.words import counted


class NightRow(NamedTuple):
    id: Hashable  # a night's is its path
    entry: SavedNight | None  # a campaign's is its latest night, and a missing night has none
    title: str
    when: str = ""
    standing: str = ""
    detail: str = ""
    words: str = ""  # by which a search finds it
    kind: Literal["night", "member", "open campaign", "folded campaign"] = "night"
    trouble: bool = False

    @property
    def is_campaign(self) -> bool:
        return self.kind.endswith("campaign")

    @property
    def game(self) -> str:
        if self.is_campaign:
            return "campaign"
        return self.entry.summary.game if self.entry and self.entry.summary else ""

    def spoken(self) -> str:
        parts = (self.title, self.kind.capitalize() if self.is_campaign else self.game.title(), self.standing)
        return ". ".join(filter(None, (*parts, self.when, self.detail)))


def when(seconds: float) -> str:
    then, now = datetime.fromtimestamp(seconds), datetime.now()
    day = {0: "Today", 1: "Yesterday"}.get((now.date() - then.date()).days)
    if then.year != now.year and not day:
        return f"{then.day} {then:%b} {then.year}"
    return f"{day or f'{then.day} {then:%b}'}, {then:%H:%M}"


def _standing(entry: SavedNight) -> str:
    summary = entry.summary
    if entry.problem or summary is None:
        return "Cannot be opened"
    over = f"{summary.winner} escaped" if summary.winner else "Finished"
    stage = {"open": "Under way", "over": over}.get(summary.stage, summary.stage.capitalize())
    return f"{stage}  ·  {counted(summary.scenes, 'scene')}" if summary.scenes else stage


def night_row(entry: SavedNight) -> NightRow:
    game, cast = (entry.summary.game, entry.summary.cast) if entry.summary else ("", ())
    words = " ".join((entry.title, game, *cast, "damaged" if entry.problem else ""))
    detail = entry.problem or entry.remark or ", ".join(cast)
    return NightRow(
        entry.path,
        entry,
        entry.title,
        when(entry.modified),
        _standing(entry),
        detail,
        words,
        trouble=bool(entry.problem),
    )


def is_lone(campaign: SavedCampaign) -> bool:
    return len(campaign.nights) == 1


def key_of(campaign: SavedCampaign) -> Hashable:
    """The id of its row. It stays the same as nights are added."""
    summary = campaign.latest.summary
    return summary.earlier[0].id if summary and summary.earlier else campaign.latest.path


def name_of(campaign: SavedCampaign) -> str:
    return campaign.latest.title if is_lone(campaign) else campaign.name or campaign.nights[0].title or "A campaign"


def _member_row(night: CampaignNight, campaign: SavedCampaign) -> NightRow:
    title = f"Night {night.number}: {night.title}".removesuffix(": ")
    if night.saved:
        row = night_row(night.saved)
    else:
        advice = "Recover it from Deleted, or import its file. The other nights do not need it."
        words, key = f"{night.title} missing", (key_of(campaign), night.number)
        row = NightRow(key, None, title, "", "Missing from this laptop", advice, words, trouble=True)
    return row._replace(title=title, kind="member", words=f"{row.words} {campaign.name} night {night.number}")


def campaign_rows(campaign: SavedCampaign, *, unfolded: bool) -> Iterator[NightRow]:
    """A lone night's row, or a campaign's and then its nights', the latest first."""
    latest = night_row(campaign.latest)
    if is_lone(campaign):
        yield latest
        return
    members = [_member_row(night, campaign) for night in reversed(campaign.nights)] if unfolded else []
    problems, number = [night.problem for night in campaign.nights if night.problem], campaign.nights[-1].number
    yield latest._replace(
        id=key_of(campaign),
        title=name_of(campaign),
        standing=counted(number, "night"),
        detail=" ".join(problems[:3]) or latest.detail,
        words=" ".join(row.words for row in members),
        kind="open campaign" if unfolded else "folded campaign",
        trouble=bool(problems),
    )
    yield from members
