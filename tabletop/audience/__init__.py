"""What the GM and the players are each told."""
