"""The one way out: whatever players get is made from `night.redacted` and `events.public_event`."""
