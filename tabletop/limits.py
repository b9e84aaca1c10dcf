"""How much a night or a document may hold. The rules, the editor and the loader all keep to these."""

MAX_NAME = 200
MAX_TEXT = 2_000
MAX_NOTES = 20_000
MAX_COUNT = 9_999

MAX_CHARACTERS = 12
MAX_EVER_SEATED = 100  # with those written out
MAX_STRESS = 12
MAX_PRIZES = 999
MAX_CORRECTED_PRIZES = 99
MAX_TRAITS = 40
MAX_OF_ONE_ASSET = 99
MAX_OF_A_TRAIT = {"counter": MAX_COUNT, "asset": MAX_OF_ONE_ASSET, "skill": 1, "condition": 1, "ability": 1}

MAX_CARDS = 16
MAX_NEEDS = 3
MAX_DICE = 36
MAX_HELD = 16

MAX_BEATS = 40
MAX_TESTS = 8  # on one card, scene, aside, way or ending
MAX_ASIDES = 16  # of a scene
MAX_WAYS = 4  # on the wall at once
MAX_PREPARED_WAYS = 12  # of a scene, as their tests keep some back
MAX_ENDINGS = 16
MAX_FACTS = 500

MAX_CLOCKS = 8
MAX_CLOCK = 12  # segments
MAX_ROWS = 2_000
MAX_KEPT_TABLES = 200
MAX_DRAWS = 200
MAX_PICTURES = 1_000
MAX_SOUNDS = 200
MAX_ENTRIES = 500  # people, places and clues
MAX_SCENES = 200  # in a document
MAX_TABLES = 500
MAX_NOTE_FILE = MAX_SCENES * MAX_NOTES  # characters of a Markdown note

MAX_PICTURE_BYTES = 50 * 2**20
MAX_PICTURE_PIXELS = 64_000_000  # as many as Qt will hold at once
MAX_JPEG_PIXELS = 120_000_000  # a JPEG is scaled while it is decoded
MAX_STORED_PIXELS = MAX_PICTURE_PIXELS
MAX_EXACT_PIXELS = 13_000_000  # a PNG of these is within MAX_PICTURE_BYTES, whatever it shows
MAX_STORED_SIDE = 16_384
MAX_DRAWN_PIXELS = 3840 * 2160  # of a drawing, which has no pixels of its own
MAX_DRAWN_SIDE = 4096
MAX_COVERS = 400  # pieces, on one picture
MAX_SOUND_BYTES = 700 * 2**20  # an hour of WAV, as a CD has it
MAX_PDF_BYTES = 500 * 2**20
MAX_PDF_SECONDS = 15  # to draw a page
MAX_PACK_FILES = 2_500
MAX_PACK_BYTES = 2**30  # unpacked

MAX_NIGHTS = 999  # in a campaign
MAX_CARRIED_NOTES = 1_000

MAX_STEPS = 100_000
MAX_EVENTS = 500_000
