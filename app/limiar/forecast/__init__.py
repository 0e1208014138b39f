"""Playing an encounter many times, with the same rules code as the table."""
