"""A seeded player who wanders through the real page, and notes whatever would trouble a person."""
