"""Searching dated texts for spellings, phrases and formulas."""
