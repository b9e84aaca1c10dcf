"""What every window is drawn with: shapes, fitted text, buttons and lists."""
