"""From what a layout proposed to decks with their notes, or to a refusal."""
