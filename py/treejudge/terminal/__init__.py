"""What only the terminal needs. None of it goes to the browser."""
