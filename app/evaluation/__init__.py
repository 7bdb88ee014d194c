"""Scoring records against a user's own labels."""
