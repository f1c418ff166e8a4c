"""The three missions, as sources that python3 -m missions turns into WADs."""
