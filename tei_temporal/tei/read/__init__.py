"""Levels, dates and structure out of TEI."""
