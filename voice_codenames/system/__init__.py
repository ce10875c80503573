"""The machine: its folders, sound devices, child processes and downloads."""
