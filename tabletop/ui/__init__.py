"""The windows. This is the only package that imports Qt."""
