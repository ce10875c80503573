"""The games themselves: pure, immutable and seeded."""
