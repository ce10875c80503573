"""The page on the local network: the transport, its guards, and what each phone is told."""
