import sys

from letruc.cli import LeTruc

if __name__ == "__main__":
    sys.exit(LeTruc.main())
