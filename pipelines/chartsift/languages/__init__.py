"""Language packs: loading, validation, term annotation and language detection."""
