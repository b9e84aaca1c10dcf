"""Other people's look-up tables, read into ours."""
