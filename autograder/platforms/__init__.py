"""Other systems' formats, read into our own records and written from them."""
