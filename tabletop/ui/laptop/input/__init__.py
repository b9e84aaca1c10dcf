"""What a key means, and where typed words go."""
