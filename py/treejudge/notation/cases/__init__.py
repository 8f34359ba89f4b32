"""A case while it is read, generated, repaired or renumbered."""
