"""The strategies that never change: rules of thumb, the twelve principles, and the solved ones in their files."""
