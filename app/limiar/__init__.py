"""Limiar: Pathfinder 1e fights under Bastet's "Combate Avançado" house rules."""

__version__ = "0.1.0"
