"""From the text of a format to a `Format`."""
