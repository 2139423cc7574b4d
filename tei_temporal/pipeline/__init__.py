"""The jobs behind the commands, joining reader, backends, analysis and results."""
