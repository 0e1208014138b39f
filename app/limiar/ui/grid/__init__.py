"""The combat grid: tokens, and moving about among them."""
