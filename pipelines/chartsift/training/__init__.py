"""Training of a site's models, weak labels and keyword expansion."""
