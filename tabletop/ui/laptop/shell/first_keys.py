"""The ten keys that play a night. The window's page of keys is these, and the manual's begins with them."""

FIRST_KEYS = (
    ("a letter", "Begins a note for you alone"),
    ('"', "Begins words for the wall"),
    ("- + ?", "Begin a risk, a reward, a hidden card"),
    ("@", "Begins a person, a place or a clue"),
    ("/", "Finds any action, and any word of your notes"),
    ("1 … 6", "A die's face. In a rolled pool, picks up that character's die; then a card's letter places it"),
    ("Enter", "Gives the words. On an empty line, presses the big button"),
    ("Esc", "Puts the words away as a private draft, or drops a question"),
    ("Ctrl+Z", "Undoes the last step"),
    ("F9", "Covers the wall"),
)
