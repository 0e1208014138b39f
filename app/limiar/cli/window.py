"""`limiar [CAMPAIGN]`. The order of its imports is part of a quick start."""

import gc
from argparse import Namespace

from limiar.cli.arguments import data_dir
from limiar.cli.start import load_libraries


def main(options: Namespace) -> int:
    gc.disable()  # Starting makes no garbage worth looking for; the window turns this back on.
    load_libraries()
    from limiar.ui.shell.launch import run

    return run(data_dir(options), options.campaign, options.lang)
