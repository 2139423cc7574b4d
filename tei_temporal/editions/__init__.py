"""A file or folder to an edition, with all that is amiss in it."""
