"""The rules of sheets: who is at the table, what they carry, and their Prizes."""
