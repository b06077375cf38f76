"""Every request and message between a table and its clients. docs/protocol.md explains them."""
