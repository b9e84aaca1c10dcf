"""What the GM can do, each as a short exchange: a generator that yields prompts and gives commands."""
