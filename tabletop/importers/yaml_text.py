"""YAML as lists, mappings and text, within bounds."""

import re

import yaml

from tabletop.importers.draft import FileLine, TableError
from tabletop.words import quoted

MAX_DEPTH = 50
MAX_VALUES = 50_000
# With every alias written out, counting each character and each value.
MAX_SIZE = 2_000_000


def read_yaml(text: str) -> tuple[list[object], list[FileLine]]:
    """The documents, and what is left of each line without them.

    This is `safe_load` without its last step, which would keep only the last of two equal keys, and turn
    the rows "no" and "1:30" into False and 90.
    """
    values = _Values()
    try:
        _check_bounds(text)
        documents = [values.of(node, 0) for node in yaml.compose_all(text, yaml.SafeLoader)]
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if error.context_mark and "scanning" in str(error.context) else error.problem_mark
        raise TableError(f"The YAML breaks at line {mark.line + 1 if mark else 1}: {error.problem}.") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise TableError(f"The YAML breaks at line {line}: it holds a control character.") from None
    except TableError:
        raise
    except (ValueError, OverflowError):
        raise TableError("The YAML holds an escape or a number that is out of range.") from None
    return documents, _unread(text)


def _check_bounds(text: str) -> None:
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MAX_DEPTH:
            raise TableError(f"The YAML is nested more than {MAX_DEPTH} deep.")
        if count > MAX_VALUES:
            raise TableError(f"The YAML holds more than {MAX_VALUES:,} values: split it up.")


def _unread(text: str) -> list[FileLine]:
    """Each line without its values. Comments are left, and what YAML takes for its own marks, such as “&c”."""
    tokens = list(yaml.scan(text, yaml.SafeLoader))
    used = {token.value for token in tokens if isinstance(token, yaml.AliasToken)}
    left = list(text)
    for token in tokens:
        is_label = isinstance(token, yaml.AliasToken | yaml.AnchorToken) and token.value in used
        start, stop = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.ScalarToken) and token.style in ("|", ">"):
            start = text.find("\n", start, stop) + 1 or stop  # a comment may stand before its first line
        if isinstance(token, yaml.ScalarToken) and token.plain and re.search(r"\n\s*- ", text[start:stop]):
            raise TableError(f"The row under line {token.start_mark.line + 1} is indented further: line them up.")
        if is_label or not isinstance(token, yaml.AnchorToken | yaml.TagToken):
            left[start:stop] = re.sub(".", " ", text[start:stop])
    return list(enumerate("".join(left).split("\n"), 1))


class _Values:
    """Turns nodes into values, and counts their size."""

    def __init__(self) -> None:
        self._size = 0

    def of(self, node: yaml.Node, depth: int) -> object:
        line = node.start_mark.line + 1
        self._size += 1 + len(node.value)
        if self._size > MAX_SIZE or depth > MAX_DEPTH:
            raise TableError(f"The YAML’s aliases repeat line {line} too often, or inside itself.")
        if isinstance(node, yaml.SequenceNode):
            return [self.of(child, depth + 1) for child in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth + 1)
        return node.value.encode(errors="replace").decode()

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[object, object]:
        merged: dict[object, object] = {}
        own: dict[object, object] = {}
        for key_node, value_node in node.value:
            key, value, line = self.of(key_node, depth), self.of(value_node, depth), key_node.start_mark.line + 1
            if not isinstance(key, str):
                raise TableError(f"Line {line} has a name that is not text: put it in quotes.")
            if key in own:
                raise TableError(f"Line {line} uses {quoted(key)} a second time: give each its own name or roll.")
            if key == "<<":
                for other in reversed(value if isinstance(value, list) else [value]):
                    merged |= other if isinstance(other, dict) else {}
            else:
                own[key] = None if value_node.tag == "tag:yaml.org,2002:null" else value
        return merged | own
