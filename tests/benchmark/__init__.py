"""Times the page and the terminal beside a baseline program. See docs/performance.md."""
