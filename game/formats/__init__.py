"""Deal numbers, boards and solutions: text in, values out."""
