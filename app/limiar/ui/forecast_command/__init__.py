"""`limiar forecast`: the command, and its report as JSON or as text."""
