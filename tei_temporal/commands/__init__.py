"""A module for each job, which reads as its steps, and what several jobs share."""
