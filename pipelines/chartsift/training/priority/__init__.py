"""Train a site's note classifier."""
