"""HTML pages, JSON results, chart review and study tables."""
