"""A chronicle as Markdown."""

import re

from tabletop.export.blocks import Block, Chronicle, Passage

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=\S)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def write(chronicle: Chronicle) -> str:
    head = [f"# {_text(chronicle.title)}", f"*{_text(chronicle.subtitle)}*"]
    return "\n\n".join([*head, *map(_block, chronicle.blocks), "---", f"*{_text(chronicle.credit)}*"]) + "\n"


def _text(text: str) -> str:
    """On one line, with all that a reader could take for markup escaped."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _told(passage: Passage, between: str = " ") -> str:
    return _text(passage.text) + (f"{between}*{_text(passage.aside)}*" if passage.aside.strip() else "")


def _block(block: Block) -> str:
    passages, label = block.passages, _text(block.label)
    first, *rest = told = [_told(passage) for passage in passages]
    match block.kind:
        case "chapter":
            return f"## {label}: {first}" if label else f"## {first}"
        case "scene":
            return f"### {first}" + (f"\n\n*{label}*" if label else "")
        case "cast" | "fates":
            return f"## {label}\n\n" + "\n".join(
                f"- **{_text(p.text)}**" + (f" — {_text(p.aside)}" if p.aside else "") for p in passages
            )
        case "stakes":
            return "\n".join(f"- **{p.mark.title()}:** {_told(p, ' — ')}" for p in passages)
        case "list":
            return f"### {label}\n\n" + "\n".join(f"- {_told(p, ' — ')}" for p in passages)
        case "dice":
            return "The dice: " + ", ".join(f"{_text(p.text)} **{p.face}**" for p in passages) + "."
        case "premise" | "change":
            return "\n\n".join(f"*{text}*" for text in told)
        case "secret":
            return "> **GM:** " + "\n>\n> ".join(told)
        case "death" | "ending":
            return "\n\n> ".join([f"**{first}**", *rest])
    return " ".join(told)
