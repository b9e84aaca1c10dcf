"""The few layouts that the editor is built from."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget


def column(parent: QWidget, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    return layout


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """Lays widgets side by side, with a stretch for each None."""
    layout = QHBoxLayout()
    layout.setSpacing(6)
    for widget in widgets:
        if widget:
            layout.addWidget(widget)
        else:
            layout.addStretch()
    return layout


def framed(role: str) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    return frame
