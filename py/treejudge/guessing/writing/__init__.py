"""Write the format for an outline, with the ranges and promises that the statement gives."""
