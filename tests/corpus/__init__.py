"""Saves, demos and scenarios of each released edition, and how to replay them."""

from .replay import Entry, Outcome, Programs, editions, entries, manifest, replay

__all__ = ["Entry", "Outcome", "Programs", "editions", "entries", "manifest", "replay"]
