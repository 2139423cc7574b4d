"""The paper's analysis: clusters, their causes, the map and the trends."""
