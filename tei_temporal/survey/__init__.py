"""What `init` proposes."""
