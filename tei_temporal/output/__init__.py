"""Results as sentences, tables, figures and pages."""
