"""The `Dater` and its parts. No XML, no printing."""
