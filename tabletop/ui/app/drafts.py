"""The one place that keeps what is typed in any field until it is given, through interruptions and crashes."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from uuid import uuid4

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit

from tabletop.storage.personal.drafts import TypedWords, drafts_file, read_drafts, write_drafts

_SOON_MS = 400
_WRITER = ThreadPoolExecutor(1, "drafts")  # typing never waits for the disk


class Drafts(QObject):
    changed = Signal()

    def __init__(self, owner: str, parent: QObject | None = None) -> None:
        """`owner` is a session's path, or the name of a window."""
        super().__init__(parent)
        self._path = drafts_file(owner)
        self.kept = read_drafts(self._path)
        self._written = dict(self.kept)
        self._writing: Future[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SOON_MS)
        self._timer.timeout.connect(self._write)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.flush)

    def get(self, key: str) -> str:
        return self.kept[key].text if key in self.kept else ""

    def put(self, key: str, text: str, question: str = "") -> None:
        """No text forgets the draft."""
        text = text.encode(errors="replace").decode() if text.strip() else ""
        if text != self.get(key):
            self.kept.pop(key, None)
            if text:
                self.kept[key] = TypedWords(text, question)
            if not self._timer.isActive():
                self._timer.start()
            self.changed.emit()

    def add(self, text: str, question: str = "") -> str:
        """Keeps words that belong to no field, and gives their key."""
        key = uuid4().hex
        self.put(key, text, question)
        return key

    def watch(self, field: QLineEdit | QPlainTextEdit | QTextEdit, key: str) -> None:
        """For a field that is always there: its draft returns to it now, and follows it from now on."""
        if isinstance(field, QLineEdit):
            field.setText(self.get(key))
            field.textChanged.connect(lambda text: self.put(key, text))
        else:
            field.setPlainText(self.get(key))
            field.textChanged.connect(lambda: self.put(key, field.toPlainText()))

    def take_over(self, owner: str) -> None:
        """Copies another owner's drafts, as words that belong to no field."""
        for draft in read_drafts(drafts_file(owner)).values():
            self.add(draft.text, draft.question)

    def move_to(self, owner: str) -> None:
        """They follow a session to its new file."""
        _WRITER.submit(write_drafts, self._path, {})
        self._path, self._written = drafts_file(owner), {}
        self._write()

    def flush(self) -> None:
        self._write()
        self._timer.stop()
        if self._writing:
            wait([self._writing], timeout=2)

    def _write(self) -> None:
        if self.kept != self._written:
            self._writing = _WRITER.submit(self._store, dict(self.kept))
            self._timer.start()  # to try again, if it fails

    def _store(self, drafts: dict[str, TypedWords]) -> None:
        write_drafts(self._path, drafts)
        self._written = drafts
