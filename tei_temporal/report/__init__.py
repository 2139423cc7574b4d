"""Figures and the HTML page, made from results alone."""
