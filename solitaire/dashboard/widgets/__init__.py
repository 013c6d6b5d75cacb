"""Controls and other pieces that several pages draw."""
