"""The one way from the GM's windows to the open session."""
