"""One product's page, read outwards from the line that names it."""
