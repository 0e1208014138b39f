from ui.combat.conftest import sit

__all__ = ["sit"]
