"""Results beside the files as they now stand."""
