"""What a page says of its products in JSON-LD, microdata, RDFa and OpenGraph."""
