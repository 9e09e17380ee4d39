"""What is derived and published: the lists of files, the rules pages and the runtime."""
