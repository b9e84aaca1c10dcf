"""The foot of the console: Undo, the slots, questions, the big button and the line."""
