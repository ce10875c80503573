"""Finding the entries in a list of words: typed text, CSV, JSON or a spreadsheet."""
