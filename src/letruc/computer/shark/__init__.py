"""The level that learns a player's habits, and exploits them at a bounded risk. docs/levels.md has the proof.

`memory` is what it has learnt: the counts of a `model` of habits, and its belief that it faces a pupil. From that,
`leaning` or `countering` makes its `strategy` for a round, and `risk` chooses how far that may depart from master.
`state` carries these through a match, and `report` sums up what it saw.
"""
