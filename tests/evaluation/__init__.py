"""The figures of docs/figures.md, measured on other people's statements and programs."""
