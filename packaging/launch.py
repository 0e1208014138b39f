"""Where the bundled program starts."""

import os
import sys

from limiar.__main__ import main

if sys.platform == "win32":
    # The commands draw offscreen, where Qt does not find the system's fonts and says so at each run.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

sys.exit(main())
