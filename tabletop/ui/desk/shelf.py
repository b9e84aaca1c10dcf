"""The shelf and the look-up tables, as play uses them."""

from functools import cached_property

from tabletop.prep.document import Document
from tabletop.prep.tables import Table
from tabletop.rules.state import Night
from tabletop.storage.shelf.documents import documents_on_shelf
from tabletop.words import folded


class Shelf:
    """Reads the shelf on first use, so that it costs the launch nothing."""

    @cached_property
    def scenarios(self) -> list[Document]:
        return documents_on_shelf("scenario")

    @cached_property
    def templates(self) -> list[Document]:
        return documents_on_shelf("templates")

    @cached_property
    def _tables(self) -> list[Table]:
        documents = [*documents_on_shelf("tables"), *self.templates]
        return [table for document in documents for table in document.tables]

    def tables_for(self, night: Night) -> list[Table]:
        """Lists the tables that a night can roll: its scenario's first, and no name twice."""
        own = [night.table(table.name) or table for table in night.scenario.tables] if night.scenario else []
        found: dict[str, Table] = {}
        for table in (*own, *self._tables, *night.tables):
            found.setdefault(folded(table.name), table)
        return list(found.values())
