"""Document layout, the context of mentions, and quantities. Independent of any particular concept."""
