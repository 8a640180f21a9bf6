"""Expand seed terms into a site's own vocabulary for a concept."""
