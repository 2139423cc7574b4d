"""What a backend author needs. docs/plugins.md walks through it."""

from tei_temporal.backends.checks import CHECKS, check_backend
from tei_temporal.backends.contract import Backend, BackendSettings, Setting
from tei_temporal.plugins import hookimpl

__all__ = ["CHECKS", "Backend", "BackendSettings", "Setting", "check_backend", "hookimpl"]
