"""What every window shares: starting Qt, faults, drafts and held keys."""
