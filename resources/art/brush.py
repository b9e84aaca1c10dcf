"""Light, air and water, and the finish that every picture gets."""

import numpy as np
from PySide6.QtCore import QBuffer, QPointF
from PySide6.QtGui import QImage, QImageWriter

from .fields import HEIGHT, WIDTH, Field, X, Y, blur, noise, ramp, reflect, resize, shift
from .sheet import Outline, Sheet, rgb

QUALITY = 74


class Brush(Sheet):
    shadow = rgb("#101430")
    """What the parts that carry writing fade toward: the colour at the top of the sky."""

    def _tint(self, tone: Field, amount: Field) -> None:
        self.pixels += (tone - self.pixels) * np.clip(amount, 0, 1)[..., None]

    def sky(self, colours: str, horizon: int = HEIGHT) -> None:
        stops = np.array([rgb(stop) for stop in colours.split()])
        self.shadow = stops[0]
        heights = np.linspace(0, horizon, len(stops))
        column = np.stack([np.interp(Y, heights, stops[:, i]) for i in range(3)], -1)
        self.pixels[:] = blur(column.astype(np.float32), 30)

    def _pool(self, x: float, y: float, radius: float, squash: float) -> tuple[Field, Field]:
        """The pixels around a light, and how much of it reaches each."""
        transform = self.painter.transform()
        centre = transform.map(QPointF(x, y))
        radius *= abs(transform.determinant()) ** 0.5
        rows = slice(*(max(0, int(centre.y() + side * radius * squash)) for side in (-2, 2)))
        columns = slice(*(max(0, int(centre.x() + side * radius)) for side in (-2, 2)))
        distance = np.hypot(X[:, columns] - centre.x(), (Y[rows] - centre.y()) / squash) / radius
        return self.pixels[rows, columns], (np.exp(-2.2 * distance**1.3) * ramp(distance, 2, 1.2))[..., None]

    def glow(self, x: float, y: float, radius: float, tone: str, strength: float = 0.8, squash: float = 1) -> None:
        """Light in the air. Inside a layer, it falls behind that layer."""
        pixels, reach = self._pool(x, y, radius, squash)
        pixels += (1 - pixels) * np.minimum(reach * rgb(tone) * strength, 1)

    def light(self, x: float, y: float, radius: float, tone: str, strength: float = 2, squash: float = 1) -> None:
        """Light on surfaces, which leaves dark things dark."""
        pixels, reach = self._pool(x, y, radius, squash)
        pixels[:] = 1 - np.clip(1 - pixels, 0, 1) ** (1 + reach * rgb(tone) * strength)

    def lamp(self, x: float, y: float, radius: float, tone: str = "#ffb85a") -> None:
        self.glow(x, y, radius * 9, tone, 0.85)
        self.dot(x, y, radius, "#fff6dc")

    def stars(self, count: int = 220, depth: int = 560) -> None:
        for x, y in self.scatter(count, 0, 0, WIDTH, depth):
            brightness = int(self.rand(90, 255) * (1 - y / depth) * (0.45 + 0.55 * x / WIDTH))
            self.dot(x, y, 0.9 + self.rand(0, 1.2) ** 3, f"#ffffff{brightness:02x}")

    def moon(self, x: float, y: float, radius: float, halo: str, face: str = "#fdf6dd") -> None:
        self.glow(x, y, radius * 7, halo, 0.75)
        disc = ramp(np.hypot(X - x, Y - y), radius + 1, radius - 1)
        seas = ramp(noise(self.rng, radius * 0.6, radius * 0.55, 4), -0.2, 1.2)
        self._tint(rgb(face) * (1 - seas[..., None] * np.float32([0.15, 0.13, 0.08])), disc)

    def sun(self, x: float, y: float, radius: float, halo: str = "#ffb060") -> None:
        self.glow(x, y, radius * 11, halo, 0.85, 0.7)
        self.glow(x, y, radius * 3, "#fff0c0", 1)
        self.dot(x, y, radius, "#fffbe8")

    def clouds(self, y: float, depth: float, lit: str, shade: str, cover: float = 0, flat: float = 4) -> None:
        """A bank of cloud, lit from below and brightest toward the right. Cover runs from about -1 to 1."""
        mass = noise(self.rng, 520, 520 / flat, 6) + cover + ramp(X, 500, 1500) * 0.8 - ((Y - y) / depth) ** 2 * 1.3
        facing = ramp(mass - shift(blur(mass, 4), 8, 18), -0.35, 1.1) * 0.75 + ramp(mass, 0.9, 0) * 0.25
        facing *= 0.25 + 0.75 * np.exp(-(((X - 1480) / 760) ** 2))
        body = ramp(mass, -0.2, 0.7) * (0.5 + 0.4 * ramp(X, 500, 1300))
        self._tint(rgb(shade) + (rgb(lit) - rgb(shade)) * facing[..., None], body)

    def mist(self, y: float, depth: float, tone: str, strength: float = 0.5) -> None:
        drift = noise(self.rng, 620, 110, 4)
        band = np.exp(-(((Y - y + drift * depth * 0.22) / depth) ** 2))
        self._tint(rgb(tone), band * (0.85 + drift * 0.16) * strength * (0.55 + 0.45 * ramp(X, 300, 1300)))

    def plume(self, x: float, y: float, height: float, width: float, tone: str, lean: float = 0) -> None:
        """Smoke or steam, which widens as it rises."""
        rise = np.clip((y - Y) / height, 0, 1)
        billow = noise(self.rng, width * 0.8, width * 0.7, 4)
        spread = width * (0.1 + rise)
        body = 1 - ((X - x - lean * rise**1.6) / spread) ** 2 + billow * 0.4
        shading = 0.9 + 0.13 * np.clip(billow - shift(billow, 10, 10), -1, 1)
        self._tint(rgb(tone) * shading[..., None], ramp(body, 0, 1) * ramp(rise, 1, 0.2) * ramp(rise, 0, 0.03) * 0.85)

    def water(self, level: int, deep: str, ripple: float = 1, murk: float = 0.3) -> None:
        """Floods the picture below a level, and reflects what has been drawn above it."""
        swell = noise(self.rng, 240, 13, 2)[level:] * 0.045 * ripple
        amount = np.clip(murk + (Y[level:] - level) / (HEIGHT - level) * 0.45 + swell, 0, 1)[..., None]
        self.pixels[level:] = reflect(self.rng, self.pixels, level, ripple) * (1 - amount) + rgb(deep) * amount

    def surf(self, level: int, height: float, crest: str, trough: str) -> None:
        """One line of breakers, from a level down to the foot of the picture."""
        swell = noise(self.rng, height * 7, 900, 3)[:1]
        froth = noise(self.rng, height * 1.1, height * 0.3, 4)
        depth = (Y - level + (swell * 0.4 + froth * 0.035) * height * (0.4 + X / WIDTH)) / height
        body = rgb(crest) + (rgb(trough) - rgb(crest)) * ramp(depth + froth * 0.12, -0.3, 1.5)[..., None]
        foam = ramp(froth * 0.3 + swell * 0.22 + 0.3 - depth, 0, 0.4) * (0.15 + 0.75 * ramp(X, 600, 1400))
        self._tint(body + (rgb("#f0eef0") - body) * foam[..., None], ramp(depth, -0.02, 0.03))

    def whirl(self, x: float, y: float, lit: str, shade: str) -> None:
        """A ceiling of cloud that turns about a bright eye."""
        across, down = X - x, (Y - y) * 2.3
        distance = np.hypot(across, down) + 1
        angle = np.arctan2(down, across) + np.log(distance) * 2.6
        rows = np.clip(HEIGHT / 2 + np.sin(angle) * distance * 0.42, 0, HEIGHT - 1).astype(int)
        columns = np.clip(WIDTH / 2 + np.cos(angle) * distance * 0.42, 0, WIDTH - 1).astype(int)
        mass = blur(noise(self.rng, 110, 110, 4)[rows, columns], 1) + noise(self.rng, 120, 50, 4) * 0.3
        bright = np.clip(np.exp(-distance / 420) * (1.1 + mass * 0.3 + (mass - shift(mass, 0, 10)) * 0.45), 0, 1)
        self._tint(rgb(shade) + (rgb(lit) - rgb(shade)) * bright[..., None], ramp(distance - mass * 90, 1150, 600))

    def glitter(self, x: float, level: int, tone: str, width: float = 60) -> None:
        """The path that a light lays on water."""
        depth = np.maximum(Y - level, 0)
        waves = noise(self.rng, 70, 9, 2)[np.minimum(np.sqrt(depth[:, 0] + 6) * 36, HEIGHT - 1).astype(int)]
        path = np.exp(-(((X - x) / (width + depth * 0.3)) ** 2)) * np.exp(-depth / 300) * (level <= Y)
        self._tint(rgb(tone), path * (0.4 + ramp(waves + path, 0.5, 1.3) * 0.75))

    def shafts(self, x: float, y: float, tone: str, strength: float = 0.6, reach: float = 420) -> None:
        """Rays from a light, cut by whatever dark things stand in front of it."""
        xs, ys = X[:, ::4], Y[::4]
        bright = ramp(self.pixels[::4, ::4].mean(-1), 0.35, 0.85) * np.exp(-((np.hypot(xs - x, ys - y) / reach) ** 2))
        rays = np.zeros_like(bright)
        for part in np.linspace(0, 0.85, 48):
            rows = np.clip((ys + (y - ys) * part) / 4, 0, HEIGHT // 4 - 1).astype(int)
            columns = np.clip((xs + (x - xs) * part) / 4, 0, WIDTH // 4 - 1).astype(int)
            rays += bright[rows, columns] / 48
        self._tint(rgb(tone), resize(blur(rays, 1)) * strength)

    def beam(self, x: float, y: float, angle: float, spread: float, length: float, tone: str) -> None:
        """A cone of light. Angles are in degrees, clockwise from the right."""
        off = (np.degrees(np.arctan2(Y - y, X - x)) - angle + 180) % 360 - 180
        cone = ramp(np.abs(off), spread, spread * 0.45) * np.exp(-np.hypot(X - x, Y - y) / length)
        self.pixels += (1 - self.pixels) * cone[..., None] * rgb(tone) * 0.75

    def blaze(self, x: float, y: float, width: float, height: float) -> None:
        rise = (y - Y) / height
        heat = 1 - ((X - x) / width) ** 2 - rise + noise(self.rng, 26, 80, 3) * 0.24 * np.clip(rise + 0.4, 0, 1.2)
        heat *= ramp(rise, -0.12, 0.06)
        self.glow(x, y - height * 0.3, (width + height) * 1.2, "#ff6a20", 0.75)
        self._tint(rgb("#ff7a1e"), ramp(heat, 0.02, 0.2))
        self._tint(rgb("#ffe9a0"), ramp(heat, 0.25, 0.8))

    def neon(self, outline: Outline, tone: str, width: float = 3) -> None:
        for times, alpha in ((9, "12"), (5, "24"), (2.4, "70")):
            self.line(outline, tone + alpha, width * times)
        self.line(outline, "#fffdf4", width)

    def rain(self, count: int = 160, slant: float = -16) -> None:
        for x, y in self.scatter(count, 700, -40, 1260, 960):
            self.line([(x, y), (x + slant, y + 64)], "#ffffff00 #ffffff2a", 1.6)

    def jpeg(self) -> bytes:
        """Adds bloom, shades the parts that carry writing, dithers and encodes."""
        self.painter.end()
        pixels = np.clip(self.pixels, 0, 1)
        bright = pixels[::4, ::4] * ramp(pixels[::4, ::4].max(-1), 0.65, 1)[..., None]
        pixels += (1 - pixels) * resize(blur(bright, 3) * 0.14 + blur(bright, 16) * 0.16)
        shade = np.maximum(ramp(X, 1350, 0) * 0.5, ramp(Y, 800, 1120) * 0.45)[..., None]
        pixels += (np.minimum(pixels, self.shadow + pixels * 0.12) - pixels) * shade
        # JPEG drops grain of one pixel, so a coarser grain goes with it to break up the bands.
        coarse = resize(self.rng.standard_normal((HEIGHT // 8, WIDTH // 8, 3), np.float32)) * 0.5
        levels = pixels * 255 + coarse + self.rng.random((HEIGHT, WIDTH, 1), np.float32)
        data = np.ascontiguousarray(np.clip(levels, 0, 255).astype(np.uint8))
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(QUALITY)
        writer.setOptimizedWrite(True)
        writer.setProgressiveScanWrite(True)
        if not writer.write(QImage(data.data, WIDTH, HEIGHT, QImage.Format.Format_RGB888)):
            raise OSError(writer.errorString())
        return bytes(buffer.data().data())
