"""The kinds of line that an input may hold, and the tables that they fill."""
