"""Tables as people keep them, and the catalogues that they hold."""
