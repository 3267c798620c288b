"""What build.py runs: the site's builder, benchmarks, tuning and the tables of deals."""
