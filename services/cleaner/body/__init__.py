"""The steps from a notice's page to its body."""
