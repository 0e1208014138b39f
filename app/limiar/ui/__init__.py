"""The window. Within it, a folder imports only those before it in docs/architecture.md."""
