"""YAML as lists, mappings and text, within bounds."""

import re
from collections.abc import Iterator
from itertools import pairwise

import yaml

from tabletop.importers.draft import FileLine, TableError, TextOnLine
from tabletop.importers.gm_only import gm_warning
from tabletop.words import quoted

MAX_DEPTH = 50
MAX_VALUES = 50_000
# With every alias written out, counting each character and each value.
MAX_SIZE = 2_000_000
_TAGS = "tag:yaml.org,2002:"
_COLLECTION_STARTS = (yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken, yaml.BlockEntryToken)


def read_yaml(text: str) -> tuple[list[object], list[FileLine]]:
    """The documents, and warnings by line.

    This is `safe_load` without its last step, which would forget the lines, keep only the last of two equal keys,
    and turn the rows "no" and "1:30" into False and 90.
    """
    values = _Values(text.split("\n"))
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
    return documents, sorted({*values.warnings, *_words_read_as_syntax(text)})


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


def _words_read_as_syntax(text: str) -> Iterator[FileLine]:
    """Warns of first words that YAML takes for its own, as in "&c." and "? Who". A label that is used is meant."""
    tokens = list(yaml.scan(text, yaml.SafeLoader))
    used = {token.value for token in tokens if isinstance(token, yaml.AliasToken)}
    for token, after in pairwise(tokens):
        is_idle_label = isinstance(token, yaml.AnchorToken) and token.value not in used
        is_syntax = is_idle_label or isinstance(token, yaml.TagToken | yaml.KeyToken)
        word, line = text[token.start_mark.index : token.end_mark.index], token.start_mark.line + 1
        if is_syntax and word and not isinstance(after, _COLLECTION_STARTS):
            yield (
                line,
                f"Line {line} loses {quoted(word)}, which YAML reads as a mark of its own: put the row in quotes.",
            )


class _Values:
    """Turns nodes into values, and counts their size."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._size = 0
        self.warnings: set[FileLine] = set()

    def of(self, node: yaml.Node, depth: int) -> object:
        line = node.start_mark.line + 1
        self._size += 1 + len(node.value)
        if self._size > MAX_SIZE or depth > MAX_DEPTH:
            raise TableError(f"The YAML’s aliases repeat line {line} too often, or inside itself.")
        if node.tag not in yaml.SafeLoader.yaml_constructors and node.tag not in (f"{_TAGS}merge", f"{_TAGS}value"):
            raise TableError(f"Line {line} has the YAML tag {quoted(node.tag)}: put the row in quotes.")
        if isinstance(node, yaml.SequenceNode):
            return [self.of(child, depth + 1) for child in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth + 1)
        self._check_text(node, line)
        return TextOnLine(node.value.encode(errors="replace").decode(), line)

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
                own[key] = None if value_node.tag == f"{_TAGS}null" else value
        return merged | own

    def _check_text(self, node: yaml.Node, line: int) -> None:
        """Warns where YAML's own rules cut a row short, or join two."""
        end = node.end_mark
        for number, comment in self._comments(node):
            self.warnings.add((line, gm_warning(f"line {number}, as a comment", "", comment.strip())))
        is_plain = isinstance(node, yaml.ScalarNode) and not node.style
        for number in range(line + 1, end.line + 2):
            if is_plain and self._lines[number - 1].lstrip().startswith("- "):
                self.warnings.add((line, f"Line {number} is indented further, so it was joined to the row above."))

    def _comments(self, node: yaml.Node) -> Iterator[FileLine]:
        """Those that may have been meant as the text's own words: beside it, or straight under it."""
        start, end = node.start_mark, node.end_mark
        if isinstance(node, yaml.ScalarNode) and node.style in ("|", ">"):
            if comment := re.search(r"\s(#.*)", self._lines[start.line][start.column :]):
                yield start.line + 1, comment[1]
            return
        if comment := re.match(r"[\s,\]}]*\s(#.*)", self._lines[end.line][end.column : end.column + 10_000]):
            yield end.line + 1, comment[1]
        below = "".join(self._lines[end.line + 1 : end.line + 2])
        if below.lstrip().startswith("#") and below.index("#") == start.column and self._is_item(start):
            yield end.line + 2, below

    def _is_item(self, start: yaml.Mark) -> bool:
        return self._lines[start.line][: start.column].strip() == "-"
