"""Filling a perplexity matrix: passages, references, the cache and the workers."""
