"""The rules of the story: its facts, its course and endings, its world, and what is shown of it."""
