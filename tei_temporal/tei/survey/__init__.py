"""Finding out how an edition is encoded. docs/init.md states the rules."""
