"""What only the page needs. `bridge.py` is the way in."""
