"""What the table shows: the scene, its prompts and its pages."""
