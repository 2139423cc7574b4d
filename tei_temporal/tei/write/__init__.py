"""Annotations into TEI, and out again."""
