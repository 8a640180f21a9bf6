"""Read, normalise and split a site's labelled corpora."""
