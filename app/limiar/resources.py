"""Where the files that ship with Limiar are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a bundle carries them inside the package; a checkout keeps them at its top level.
_SHIPPED = _PACKAGE / "shipped"
_ROOT = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent.parent

RESOURCES: Path = _ROOT / "resources"
DOCS: Path = _ROOT / "docs"
TRANSLATIONS: Path = _ROOT / "i18n"
