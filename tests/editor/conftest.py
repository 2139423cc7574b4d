from talking import client

__all__ = ["client"]
