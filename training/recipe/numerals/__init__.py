"""The second network reads the numeral on one tile."""
