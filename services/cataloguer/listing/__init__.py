"""The repeated structure that lists a page's products."""
