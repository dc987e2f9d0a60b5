"""Everything that a backup holds: the shared documents, and those that features declare.

A feature declares its own in a module named `documents`. The page downloads every such module with
this one (gin/site/packs.py), and writes it as a file (static/python.js), so a backup misses none.
"""

import os
from collections.abc import Iterator
from importlib import import_module

from gin.profile.documents import DOCUMENTS as SHARED_DOCUMENTS
from gin.store.declarations import Collection, Declaration, Document
from gin.web import features


def _declared_by_features() -> Iterator[Declaration]:
    for folder, _, files in sorted(os.walk(features.__path__[0])):
        if {"documents.py", "documents.pyc"}.intersection(files):
            name = folder.rpartition(os.sep)[2]
            for it in vars(import_module(f"gin.web.features.{name}.documents")).values():
                if isinstance(it, Document | Collection) and getattr(it, "backup", "") != "never":
                    yield it


# By key, since a feature's module may also import a shared document.
DOCUMENTS = list({it.key: it for it in (*SHARED_DOCUMENTS, *_declared_by_features())}.values())
