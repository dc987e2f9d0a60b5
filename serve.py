"""Sets up, builds and serves Gin Rummy. Needs Python 3.11+ and Node.js 20+."""

import argparse
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (it is older Pythons that need telling)
        sys.exit("Gin Rummy needs Python 3.11 or later.")

    from gin.cli import serve

    parser = argparse.ArgumentParser(description=__doc__)
    serve.configure(parser)
    sys.exit(serve.run(parser.parse_args()))
