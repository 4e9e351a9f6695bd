"""The shape of every JSON reply. `scripts/page_types.py` writes the page's `types.d.ts` from these.

Cards and moves are named as in a record.
"""
