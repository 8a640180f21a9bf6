"""Score a site's model, or the shipped pipeline, on a labelled corpus."""
