"""`python -m bot` is `rushlight`."""

import sys

from bot.cli import main

sys.exit(main())
