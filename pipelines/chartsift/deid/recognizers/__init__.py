"""Rule-based recognizers, one for each kind of evidence."""
