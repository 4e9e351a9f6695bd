"""Matches that last: the record, its text form, and the database."""
