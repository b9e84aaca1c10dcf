"""Sound in the window: the player, and its control."""
