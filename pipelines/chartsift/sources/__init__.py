"""Where notes come from: warehouses and files, as one stream of whole notes."""
