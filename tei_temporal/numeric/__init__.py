"""Arrays and distributions over years, which the mathematics shares."""
