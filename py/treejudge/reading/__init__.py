"""From text to cases: tidy the text, find its numbers, group them into checked trees."""
