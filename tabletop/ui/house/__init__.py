"""House rules: their form, and the named sets of them."""
