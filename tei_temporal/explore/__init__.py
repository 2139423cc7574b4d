"""The paper's analysis: correlation, clusters, map and trends. No files, no printing."""
