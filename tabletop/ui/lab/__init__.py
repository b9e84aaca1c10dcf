"""The playtest lab and the charts."""
