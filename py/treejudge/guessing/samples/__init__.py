"""What the samples show by themselves: the ways in which their lines could be clauses."""
