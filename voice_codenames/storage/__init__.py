"""Settings, history, and the private journal."""
