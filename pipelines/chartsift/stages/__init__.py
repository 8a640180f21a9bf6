"""The stages, in order: extract, prepare, tag, derive, validate and publish. The other modules are their helpers."""
