"""The language server: a thin layer over the same library as the command line."""
