"""Documents, dates as people write them, languages and catalogues. Nothing here knows TEI."""
