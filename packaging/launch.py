"""Where the bundled program starts."""

import sys

from limiar.__main__ import main

sys.exit(main())
