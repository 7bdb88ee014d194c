"""Prices and labelled values, as a detail page and an entry of a listing both show them."""
