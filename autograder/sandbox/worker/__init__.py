"""All that runs beside student code. Each import here slows the start of every worker."""
