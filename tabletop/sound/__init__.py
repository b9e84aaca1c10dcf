"""Makes, decodes and mixes sound. It is imported only once the GM asks for some."""
