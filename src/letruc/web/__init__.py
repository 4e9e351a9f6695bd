"""The game in a browser. The page draws what the server sends, and holds no rule."""
