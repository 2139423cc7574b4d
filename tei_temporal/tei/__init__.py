"""All that knows XML: documents, levels, dates, catalogues and annotations."""
