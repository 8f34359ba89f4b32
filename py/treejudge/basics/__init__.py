"""What everything else stands on: trees, cases, limits, errors and text in two languages."""
