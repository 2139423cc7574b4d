"""The grammar of typed dates: words, tokens, parses, years. `corpus/date_text.py` is its face."""
