"""What happens to a creature: effects, damage, healing, saves and death."""
