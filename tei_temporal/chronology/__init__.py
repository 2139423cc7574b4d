"""The year that a text states, and what it adds to the estimate from the wording."""
