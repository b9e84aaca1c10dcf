"""Reads a picture as an eye would, knowing nothing of how it was painted."""

import numpy as np
from PySide6.QtGui import QImage


def pixels(image, rect=None):
    """Rows of red, green and blue."""
    image = (image.copy(rect) if rect else image).convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def blobs(mask):
    """Each connected patch's area, width and height."""
    left, found = set(zip(*np.nonzero(mask), strict=True)), []
    while left:
        patch = [left.pop()]
        for y, x in patch:
            near = {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)} & left
            left -= near
            patch += near
        found.append((len(patch), *(np.ptp(patch, axis=0)[::-1] + 1)))
    return found


def discs(mask, least=5):
    """How many patches are round and filled."""
    return sum(w >= least and abs(w - h) <= 2 and 0.68 < area / (w * h) < 0.92 for area, w, h in blobs(mask))


def pips(image, rect):
    """On the die in that rectangle."""
    margin = round(rect.width() * 0.14)
    grey = pixels(image, rect.adjusted(margin, margin, -margin, -margin)).mean(axis=2)
    return sum(abs(w - h) <= 2 and w >= 4 for _, w, h in blobs(abs(grey - np.median(grey)) > 80))


def luminance(rgb):
    linear = np.where(rgb <= 10, rgb / 255 / 12.92, ((rgb / 255 + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)
