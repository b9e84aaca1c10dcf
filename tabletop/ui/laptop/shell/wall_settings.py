"""The settings, in one pane. Each takes effect at once."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QSlider, QWidget

from tabletop.storage.personal.settings import Settings
from tabletop.ui.kit import plain

RANGES = {"text_size": (70, 160), "margin": (0, 10)}
_SLIDERS = {"text_size": ("Text size", 10), "margin": ("Margin, for a TV that crops", 1)}
_SWITCHES = {
    "wall_theme": ("Light wall, for a lit room", "dark", "light"),
    "theme": ("Light laptop", "dark", "light"),
    "motion": ("Motion", False, True),
    "gentle": ("Say “out”, not “dead”", False, True),
    "odds_on_wall": ("Odds on the wall", False, True),
    "odds": ("Odds on the laptop", False, True),
    "real_dice": ("We roll real dice", False, True),
    "wall_takes_drags": ("The wall is a touch screen: players may drag on it", False, True),
}


class WallSettings(QDialog):
    screen_chosen = Signal(str)
    swap_asked = Signal()
    setting_changed = Signal(str, object)

    def __init__(self, parent: QWidget, settings: Settings, other_screens: Callable[[], list[str]]) -> None:
        super().__init__(parent)
        self._settings = settings
        self._other_screens = other_screens
        self.setWindowTitle("Settings")
        self.setMinimumWidth(480)
        self.screens, self.sliders, self.switches = QComboBox(), dict[str, QSlider](), dict[str, QCheckBox]()
        self.screens.setAccessibleName("The wall's screen")
        self.screens.setPlaceholderText("No second screen")
        self.screens.textActivated.connect(self.screen_chosen)
        form = QFormLayout(self)
        form.setContentsMargins(20, 18, 20, 16)
        form.setSpacing(12)
        form.addRow(plain.label("The wall's screen"), self.screens)
        self.swap = plain.button("Swap the two screens", self.swap_asked.emit)
        self.swap.setAutoDefault(False)
        form.addRow(plain.label(), self.swap)
        for setting, (label, step) in _SLIDERS.items():
            slider = self.sliders[setting] = QSlider(Qt.Orientation.Horizontal)
            slider.setAccessibleName(label)
            slider.setRange(*(end // step for end in RANGES[setting]))
            slider.setPageStep(1)
            slider.valueChanged.connect(
                lambda value, setting=setting, step=step: self.setting_changed.emit(setting, value * step)
            )
            form.addRow(plain.label(label), slider)
        for setting, (label, off, on) in _SWITCHES.items():
            switch = self.switches[setting] = QCheckBox(label)
            switch.clicked.connect(lambda ticked, x=setting, both=(off, on): self.setting_changed.emit(x, both[ticked]))
            form.addRow(switch)
        form.addRow(plain.button("Done", self.accept, "primary"))
        self.follow()

    def follow(self) -> None:
        settings, names = self._settings, self._other_screens()
        self.screens.clear()
        self.screens.addItems(names)
        self.screens.setCurrentIndex(names.index(settings.screen) if settings.screen in names else 0)
        self.screens.setEnabled(bool(names))
        self.swap.setEnabled(bool(names))
        for setting, slider in self.sliders.items():
            slider.blockSignals(True)
            slider.setValue(getattr(settings, setting) // _SLIDERS[setting][1])
            slider.blockSignals(False)
        for setting, switch in self.switches.items():
            switch.setChecked(getattr(settings, setting) == _SWITCHES[setting][2])
