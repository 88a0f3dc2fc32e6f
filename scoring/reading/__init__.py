"""What is true of any data, whatever its format. No row is dropped or changed without a note."""
