"""The data of storage and coach, in sentences."""
