"""Puts the resources, the manual and the translations inside the wheel, where limiar.resources looks."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShipFiles(BuildHookInterface):  # type: ignore[type-arg]  # Its parameters vary with hatchling's version.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "packaging" / "translations.py", "compile"], check=True)
        if version == "editable":
            return
        for path in [root / "resources", root / "docs", *root.glob("i18n/*.qm")]:
            build_data["force_include"][str(path)] = f"limiar/shipped/{path.relative_to(root).as_posix()}"
