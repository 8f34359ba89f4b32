"""What a program printed about vertices, for both Find my bug and Compare my table.

Each line becomes `pairs` of names and values, the pairs become `entries` about vertices, and the
entries become a case's `tables`. The `finder` then says which root and vertex they point to.
"""
