"""The right column: the preview, what is next, and the notes, the world and the story."""
