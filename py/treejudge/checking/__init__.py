"""Judging other people's programs and making tests. Knows no particular problem."""
