"""The running program: it connects the table to the devices."""
