"""What ships as data in `resources`, read into models."""
