"""The app's dice. A face comes from the secret seed and the die's identity, so undo cannot fish for a roll."""

import hashlib
import os

from tabletop.rules.move import Roller


def new_seed() -> str:
    return os.urandom(16).hex()


def seeded(seed: str) -> Roller:
    def face(identity: tuple[int | str, ...], sides: int) -> int:
        digest = hashlib.sha256("|".join(map(str, (seed, *identity))).encode()).digest()
        return int.from_bytes(digest) % sides + 1

    return face
