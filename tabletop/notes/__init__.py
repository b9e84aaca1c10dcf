"""Markdown notes read as scenarios, and scenarios written as notes. Nothing here touches the disk."""
