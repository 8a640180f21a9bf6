"""Label de-identified notes with a large language model, a dictionary or both."""
