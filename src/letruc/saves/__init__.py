"""What lasts: the database, and the text forms of a record, a history and a link."""
