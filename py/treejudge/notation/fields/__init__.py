"""The kinds of value that a line may hold."""
