"""Requests in, view out. Here the data of storage and coach becomes sentences."""
