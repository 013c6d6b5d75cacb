"""Text to symbols, one character a token."""
