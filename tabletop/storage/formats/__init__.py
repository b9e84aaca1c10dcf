"""Sessions, documents, packs and scripts as bytes, and back."""
