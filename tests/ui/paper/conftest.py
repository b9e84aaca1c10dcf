import shutil
import subprocess

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.gm import settle


@pytest.fixture
def pdf_text():
    if not shutil.which("pdftotext"):
        pytest.skip("reading a PDF needs pdftotext, from poppler")

    def read(path):
        text = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, check=True, encoding="utf-8")
        return " ".join(text.stdout.split())

    return read


@pytest.fixture
def save_as():
    def save(button, path):
        """Presses the button, answers its dialog, and gives the name that was proposed."""
        button.click()
        dialog = button.window().findChild(QFileDialog)
        proposed = dialog.selectedFiles()[0]
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        settle()
        return proposed

    return save
