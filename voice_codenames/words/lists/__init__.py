"""Finding the words in a list, however it is laid out.

Each function that has to make a judgement says so in `notes`, which the host is shown.
"""
