"""Runs before `launch.py`. In a forecast's worker process it does the work and never returns."""

import multiprocessing
from pathlib import Path

# Under any other name than its parent's, a worker would try to load the parent's script.
__file__ = str(Path(__file__).with_name("launch.py"))
multiprocessing.freeze_support()
