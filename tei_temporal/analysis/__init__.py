"""An edition and a model to results."""
