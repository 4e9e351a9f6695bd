"""The game in a terminal: line by line, which suits pipes and screen readers too."""
