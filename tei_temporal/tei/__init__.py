"""All that knows XML: documents, levels, dates and annotations."""
