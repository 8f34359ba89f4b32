"""Times Treejudge beside what a contestant would use without it. See the manual."""
