"""Numbers that may depend on earlier ones, and what they can be."""
