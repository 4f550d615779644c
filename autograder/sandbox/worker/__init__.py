"""All that runs beside student code."""
