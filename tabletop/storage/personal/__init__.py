"""What the GM keeps beside the games: settings, drafts and sets of house rules."""
