"""The manual's figures, measured on other people's statements and programs."""
