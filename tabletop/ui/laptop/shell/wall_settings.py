"""The wall's settings, in one pane. Each takes effect at once."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QSlider, QWidget

from tabletop.ui.kit import plain

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.wall_controls import WallControls

RANGES = {"text_size": (70, 160), "margin": (0, 10)}
_SLIDERS = {"text_size": ("Text size", 10), "margin": ("Margin, for a TV that crops", 1)}
_SWITCHES = {
    "wall_theme": ("Light wall, for a lit room", "dark", "light"),
    "theme": ("Light laptop", "dark", "light"),
    "motion": ("Motion", False, True),
    "gentle": ("Say “out”, not “dead”", False, True),
    "odds_on_wall": ("Odds on the wall", False, True),
}


class WallSettings(QDialog):
    def __init__(self, parent: QWidget, walls: "WallControls") -> None:
        super().__init__(parent)
        self._walls = walls
        self.setWindowTitle("Wall settings")
        self.setMinimumWidth(480)
        self.screens, self.sliders, self.switches = QComboBox(), dict[str, QSlider](), dict[str, QCheckBox]()
        self.screens.setAccessibleName("The wall's screen")
        self.screens.setPlaceholderText("No second screen")
        self.screens.textActivated.connect(walls.use_screen)
        form = QFormLayout(self)
        form.setContentsMargins(20, 18, 20, 16)
        form.setSpacing(12)
        form.addRow(plain.label("Screen"), self.screens)
        for setting, (label, step) in _SLIDERS.items():
            slider = self.sliders[setting] = QSlider(Qt.Orientation.Horizontal)
            slider.setAccessibleName(label)
            slider.setRange(*(end // step for end in RANGES[setting]))
            slider.setPageStep(1)
            slider.valueChanged.connect(lambda value, setting=setting, step=step: walls.set(setting, value * step))
            form.addRow(plain.label(label), slider)
        for setting, (label, off, on) in _SWITCHES.items():
            switch = self.switches[setting] = QCheckBox(label)
            switch.clicked.connect(lambda ticked, x=setting, both=(off, on): walls.set(x, both[ticked]))
            form.addRow(switch)
        form.addRow(plain.button("Done", self.accept, "primary"))
        walls.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        settings, names = self._walls.settings, self._walls.placement.other_screens()
        self.screens.clear()
        self.screens.addItems(names)
        self.screens.setCurrentIndex(names.index(settings.screen) if settings.screen in names else 0)
        self.screens.setEnabled(bool(names))
        for setting, slider in self.sliders.items():
            slider.blockSignals(True)
            slider.setValue(getattr(settings, setting) // _SLIDERS[setting][1])
            slider.blockSignals(False)
        for setting, switch in self.switches.items():
            switch.setChecked(getattr(settings, setting) == _SWITCHES[setting][2])
