"""Example data that ships with the repository."""
