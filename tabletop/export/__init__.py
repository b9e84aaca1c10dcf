"""The chronicle and the handouts, as HTML or Markdown."""
