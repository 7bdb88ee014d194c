"""The links to a site's product section and its categories."""
