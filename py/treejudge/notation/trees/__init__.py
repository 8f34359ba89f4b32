"""The ways of writing a tree."""
