"""The Python that the static site runs, in a Worker. web/static/browser/ is the other half."""
