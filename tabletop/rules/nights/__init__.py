"""The rules of whole nights: beginning one, and going on to the next of a campaign."""
